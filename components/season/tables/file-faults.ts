import type { Refusal } from '../../../core/season/refusal.ts';
import { tableMessages } from './messages/index.ts';

/** Why a season file was refused, in the reader's language. */
export function fileFaultText(locale: string, { code, values }: Refusal): string {
  const t = tableMessages(locale);
  if (code === 'newerVersion') return t('newerVersion', values);
  return code === 'notASeason' ? t('notASeason') : t('damaged', { cause: values.path ?? values.cause });
}
