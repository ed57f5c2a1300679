// What the darts page prints. It loads this only when asked to.
import { print, type PrintedFile } from '../../components/season/printing.ts';
import { parseSeason } from '../../core/season/file/parse.ts';

export const printReport = async (seasonFileText: string): Promise<PrintedFile> =>
  print(parseSeason(seasonFileText), { kind: 'report' });

export const printSheet = async (seasonFileText: string): Promise<PrintedFile> =>
  print(parseSeason(seasonFileText), { kind: 'sheet' });
