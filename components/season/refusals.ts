import { Refusal } from '../../core/season/refusal.ts';
import { fileFaultText } from './tables/file-faults.ts';
import { seasonMessages } from './messages/index.ts';

/** Why an edit or a file was turned down. `label` names the field at fault. */
export function refusalText(locale: string, error: unknown, label = ''): string {
  if (!(error instanceof Refusal)) return String(error);
  const { code, values } = error;
  if (code === 'notFound') return String(error);
  return code === 'notJson' || code === 'notASeason' || code === 'newerVersion' || code === 'damaged'
    ? fileFaultText(locale, error)
    : seasonMessages(locale)(code, { ...values, label });
}
