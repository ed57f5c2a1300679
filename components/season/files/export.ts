// A season leaves a device as a file.
import type { Season } from '../../../core/season/types.ts';
import { download } from '../../shared/files.ts';
import type { SeasonContext } from '../screens/context.ts';

type Exporting = Pick<SeasonContext, 'seasons'>;

function fileName({ settings }: Season, ending: string): string {
  const words = settings.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['darts'];
  return `${words.join('-')}.season.${ending}`;
}

/** Downloads the current season's file. */
export function exportSeason({ seasons }: Exporting): Promise<void> {
  download(fileName(seasons.current!, 'json'), seasons.fileText!);
  return seasons.markExported();
}

/** As plain text, because Chrome's share sheet refuses JSON. */
const textFile = (name: string, text: string): ShareData => ({
  files: [new File([text], name, { type: 'text/plain' })],
});

export const canShare = (): boolean => !!navigator.canShare?.(textFile('season.txt', ''));

/** Does not count as an export: some systems report success as soon as the share sheet opens. */
export async function shareSeason({ seasons }: Exporting): Promise<void> {
  try {
    await navigator.share(textFile(fileName(seasons.current!, 'txt'), seasons.fileText!));
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await exportSeason({ seasons });
  }
}
