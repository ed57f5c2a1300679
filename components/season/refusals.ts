import { Refusal, type SeasonRefusalCode } from '../../core/season/refusal.ts';
import { recordMessages } from './messages/records/index.ts';
import { fileFaultText, isFileFault } from './tables/file-faults.ts';

/** Why an edit or a file was turned down. `label` names the field at fault. */
export function refusalText(locale: string, error: unknown, label = ''): string {
  if (!(error instanceof Refusal)) return String(error);
  const { code, values } = error as Refusal<SeasonRefusalCode | 'garbled'>;
  if (isFileFault(code)) return fileFaultText(locale, error);
  return recordMessages(locale)(code, { ...values, label });
}
