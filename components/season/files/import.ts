// A season comes to a device as a file.
import { html } from 'lit';
import { liveGames } from '../../../core/season/live-games.ts';
import {
  adoptOrigin,
  mergeSeasons,
  shareOrigin,
  type MergeReport,
} from '../../../core/season/merge/merge.ts';
import type { Season } from '../../../core/season/types.ts';
import { recordText } from '../describe.ts';
import { dateWarnings } from '../doubts.ts';
import { openNote } from '../forms/menu.ts';
import { seasonMessages } from '../messages/index.ts';
import { refusalText } from '../refusals.ts';
import type { SeasonContext } from '../screens/context.ts';
import { readSeasonFile } from './read-file.ts';

const showMessage = (ui: SeasonContext, title: string, lines: string[]): void =>
  openNote(ui, title, () => lines.map((line) => html`<p class="text" role="alert">${line}</p>`));

async function mergeInto(ui: SeasonContext, key: string, theirs: Season): Promise<void> {
  const { seasons, locale } = ui;
  const t = seasonMessages(locale);
  const { title } = theirs.settings;
  if (!shareOrigin(seasons.get(key)!, theirs) && !(await ui.dialogs.confirm(t('otherOrigin', { title }))))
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
  showMessage(ui, merged.season.settings.title, [
    t('merged', { added: added.length, corrected: corrected.length, removed: removed.length }),
    ...conflicts.map(({ kept, lost }) => t('conflict', { kept: describe(kept), lost: describe(lost) })),
    ...dateWarnings(locale, [...added, ...corrected]),
  ]);
}

/** Switches to a season from elsewhere. A copy of one that is here merges into that, so that there are never two. */
export async function importSeason(ui: SeasonContext, season: Season): Promise<void> {
  const [key] = [...ui.seasons.all].find(([, known]) => shareOrigin(known, season)) ?? [];
  if (key) return mergeInto(ui, key, season);
  await ui.seasons.addFromFile(season);
  const warnings = dateWarnings(ui.locale, liveGames(season));
  if (warnings.length) showMessage(ui, season.settings.title, warnings);
}

/** Imports a file, or merges it into the season with this key. One that cannot be read changes nothing. */
export async function takeFile(ui: SeasonContext, file: File, key?: string): Promise<void> {
  try {
    const season = await readSeasonFile(file);
    await (key ? mergeInto(ui, key, season) : importSeason(ui, season));
  } catch (error) {
    showMessage(ui, file.name, [refusalText(ui.locale, error)]);
  }
}

/** Lets a season file be dropped anywhere on the element. */
export function acceptDrops(target: HTMLElement, ui: SeasonContext): void {
  target.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  target.addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length) event.preventDefault();
    for (const file of files) await takeFile(ui, file);
  });
}
