// A season moves between devices as a file.
import { html } from 'lit';
import { adoptOrigin, mergeSeasons, shareOrigin, type MergeReport } from '../../core/season/merge/merge.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import type { Season } from '../../core/season/types.ts';
import { download } from '../shared/files.ts';
import { recordText } from './describe.ts';
import { openNote } from './forms/menu.ts';
import { seasonMessages } from './messages/index.ts';
import { refusalText } from './refusals.ts';
import type { SeasonHost } from './season-store.ts';

const fileName = ({ settings }: Season, ending: string): string =>
  `${
    settings.title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'darts'
  }.season.${ending}`;

/** Downloads the current season's file. */
export function exportSeason({ seasons }: SeasonHost): Promise<void> {
  download(fileName(seasons.current!, 'json'), seasons.fileText!);
  return seasons.markExported();
}

/** As plain text, because Chrome's share sheet refuses JSON. */
const textFile = (name: string, text: string): ShareData => ({
  files: [new File([text], name, { type: 'text/plain' })],
});

export const canShare = (): boolean => !!navigator.canShare?.(textFile('season.txt', ''));

export async function shareSeason(host: SeasonHost): Promise<void> {
  const season = host.seasons.current!;
  try {
    await navigator.share(textFile(fileName(season, 'txt'), host.seasons.fileText!));
    await host.seasons.markExported();
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await exportSeason(host);
  }
}

const showMessage = (host: SeasonHost, title: string, lines: string[]): void =>
  openNote(host, title, () => lines.map((line) => html`<p class="text" role="alert">${line}</p>`));

async function mergeInto(host: SeasonHost, key: string, theirs: Season): Promise<void> {
  const { seasons, locale } = host;
  const t = seasonMessages(locale);
  const { title } = theirs.settings;
  if (
    !shareOrigin(seasons.all.get(key)!, theirs) &&
    !(await host.dialogs.confirm(t('otherOrigin', { title })))
  )
    return;
  let merged!: { season: Season; report: MergeReport };
  await seasons.edit(
    (ours, context) => (merged = mergeSeasons(adoptOrigin(ours, theirs, context), theirs)).season,
    key,
  );
  seasons.select(key);
  const { added, corrected, removed, conflicts } = merged.report;
  const describe = (record: Parameters<typeof recordText>[2]): string =>
    recordText(locale, merged.season, record);
  showMessage(host, merged.season.settings.title, [
    t('merged', { added: added.length, corrected: corrected.length, removed: removed.length }),
    ...conflicts.map(({ kept, lost }) => t('conflict', { kept: describe(kept), lost: describe(lost) })),
  ]);
}

/** Switches to a season from elsewhere. A copy of one that is here merges into that, so that there are never two. */
export function importSeason(host: SeasonHost, season: Season): Promise<void> {
  const [key] = [...host.seasons.all].find(([, known]) => shareOrigin(known, season)) ?? [];
  return key ? mergeInto(host, key, season) : host.seasons.add(season);
}

/** Imports a file, or merges it into the season with this key. One that cannot be read changes nothing. */
export async function takeFile(host: SeasonHost, file: File, key?: string): Promise<void> {
  try {
    const season = parseSeason(await file.text());
    await (key ? mergeInto(host, key, season) : importSeason(host, season));
  } catch (error) {
    showMessage(host, file.name, [refusalText(host.locale, error)]);
  }
}

/** Lets a season file be dropped anywhere on the element. */
export function acceptDrops(host: SeasonHost): void {
  host.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  host.addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length) event.preventDefault();
    for (const file of files) await takeFile(host, file);
  });
}
