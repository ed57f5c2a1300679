import { Refusal } from '../../../core/season/refusal.ts';
import { fileFaultText } from '../../darts-standings/tables/file-faults.ts';
import { seasonMessages } from './messages/index.ts';

/** Why an edit or a file was turned down. `label` names the field at fault. */
export function refusalText(locale: string, error: unknown, label = ''): string {
  if (!(error instanceof Refusal) || error.code === 'notFound') return String(error);
  const t = seasonMessages(locale);
  const { code, values } = error;
  switch (code) {
    case 'emptyName':
    case 'nameTaken':
    case 'playedEachOther':
    case 'badLimit':
    case 'badSides':
    case 'impossible':
    case 'impossibleFinish':
    case 'mismatch':
    case 'unfinished':
    case 'otherOrigin':
      return t(code, { ...values, label });
    default:
      return fileFaultText(locale, error);
  }
}
