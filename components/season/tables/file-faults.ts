import type { Refusal } from '../../../core/season/refusal.ts';
import { tableMessages } from './messages/index.ts';

const FILE_FAULTS = ['notJson', 'damaged', 'notASeason', 'newerVersion', 'tooDeep'] as const;

export const isFileFault = (code: string): code is (typeof FILE_FAULTS)[number] =>
  FILE_FAULTS.some((fault) => fault === code);

/** Why a season file was refused, in the reader's language. */
export function fileFaultText(locale: string, { code, values }: Refusal): string {
  const t = tableMessages(locale);
  if (code === 'newerVersion' || code === 'notASeason' || code === 'tooDeep') return t(code, values);
  return t('damaged', { cause: values.path ?? values.cause });
}
