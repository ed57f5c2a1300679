import type { LinkRefusalCode } from '../../../core/league/links/refusal.ts';
import { Refusal } from '../../../core/refusal.ts';
import { linkMessages } from './messages/index.ts';

/** `undefined` for any error that is not a link's. */
export const linkFaultText = (locale: string, error: unknown): string | undefined =>
  error instanceof Refusal && error.code.startsWith('link')
    ? linkMessages(locale)(error.code as LinkRefusalCode, error.values)
    : undefined;
