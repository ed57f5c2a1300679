import { Refusal, type SeasonRefusalCode } from '../../core/season/refusal.ts';
import { seasonMessages } from './messages/index.ts';
import { fileFaultText, isFileFault } from './tables/file-faults.ts';

/** Why an edit or a file was turned down. `label` names the field at fault. */
export function refusalText(locale: string, error: unknown, label = ''): string {
  if (!(error instanceof Refusal)) return String(error);
  const { code, values } = error as Refusal<SeasonRefusalCode | 'garbled'>;
  if (isFileFault(code)) return fileFaultText(locale, error);
  return seasonMessages(locale)(code, { ...values, label });
}
