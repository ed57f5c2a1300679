import { counted } from '../../core/report/content/wording.ts';
import { sameJson } from '../../core/season/edits/revise.ts';
import { adoptOrigin, mergeSeasons, shareOrigin, type Conflict } from '../../core/season/merge/merge.ts';
import { peopleOf, personById } from '../../core/season/people.ts';
import type { EditContext, Entry, Season } from '../../core/season/types.ts';
import { sum } from '../../core/sum.ts';
import { describeLeg, describeSettings, differingCells, firstFew, listNames } from '../describe.ts';
import { DataError } from '../errors.ts';
import { leagueWording } from '../league/describe.ts';
import type { Change } from './change.ts';
import { describeLink, describePlayer, describeRecord } from './describe-record.ts';

export interface Copy {
  file: string;
  season: Season;
}

export const DIFFERENT_SEASON = {
  type: 'boolean',
  describe: 'Merge a season that did not start as a copy of this one',
} as const;

const OUTCOMES = ['added', 'corrected', 'removed'] as const;

const verdict = (what: string, versions: string[]): string =>
  `Both copies changed ${what}. Kept: ${versions[0]}. Lost: ${versions[1]}.`;

/** The fields in which two versions of a record differ, as each has them. */
function differingFields(versions: Entry[]): string[] {
  const [kept, lost] = versions.map((version) => new Map(Object.entries(version)));
  const names = [...new Set([...kept.keys(), ...lost.keys()])].filter(
    (name) => !['id', 'seq', 'history'].includes(name) && !sameJson(kept.get(name), lost.get(name)),
  );
  return [kept, lost].map((fields) =>
    names.map((name) => `${name} ${JSON.stringify(fields.get(name)) ?? 'empty'}`).join(', '),
  );
}

function describeRivals(season: Season, list: string, versions: Entry[]): string {
  const wordings = versions.map((version) => leagueWording(season, list, version));
  const contents = wordings.map((wording, index) =>
    versions[index].removed ? 'its removal' : (wording?.content ?? ''),
  );
  const subject = wordings[0]?.subject ?? describeRecord(season, list, versions[0]);
  return verdict(subject, wordings[0] && contents[0] !== contents[1] ? contents : differingFields(versions));
}

function describeConflict(season: Season, { kind, kept, lost }: Conflict): string {
  if (kind === 'settings') return verdict('the settings', [kept, lost].map(describeSettings));
  if (kind === 'players') return verdict('a player', [kept, lost].map(describePlayer));
  if (kind === 'links')
    return verdict(
      'who is who',
      [kept, lost].map((link) => describeLink(season, link)),
    );
  const cells = differingCells(season, kept, lost);
  const versions = [kept, lost].map((game, index) =>
    game.removed ? 'its removal' : cells[index] || 'the game',
  );
  return verdict(describeLeg(season, kept), versions);
}

/** Without a word on these, merging again after an undo would seem to lose the copy's games. */
function keptOut(merged: Season, theirs: Season): string[] {
  const removed = new Set(merged.games.filter((game) => game.removed).map(({ id }) => id));
  const count = removed.size && theirs.games.filter((game) => !game.removed && removed.has(game.id)).length;
  if (!count) return [];
  return [`left out ${counted(count, 'game')} removed or undone here: see "dartmgr game list --removed"`];
}

function mergeCopy(ours: Season, { file, season: theirs }: Copy): Required<Omit<Change, 'ifUnchanged'>> {
  const { season, report } = mergeSeasons(ours, theirs);
  const otherLists = Object.entries(report.otherLists ?? {});
  const lists = [report, ...otherLists.map(([, list]) => list)];
  const tallies = OUTCOMES.map((what) => `${sum(lists.map((list) => list[what].length))} ${what}`);
  const conflicts = [
    ...report.conflicts.map((conflict) => describeConflict(season, conflict)),
    ...otherLists.flatMap(([name, list]) =>
      list.conflicts.map(({ kept, lost }) => describeRivals(season, name, [kept, lost])),
    ),
  ];
  const known = new Set(peopleOf(ours).map(({ name }) => name));
  const names = peopleOf(season).flatMap(({ name, removed }) => (removed || known.has(name) ? [] : name));
  const departed = report.players.flatMap(({ id }) => {
    const person = personById(season, id)!;
    return person.removed && personById(ours, id)?.removed === false ? person.name : [];
  });
  const [settingsBefore, settings] = [ours, season].map((version) => describeSettings(version.settings));
  return {
    season,
    summary: `Merged ${file}: ${tallies.join(', ')}, ${counted(conflicts.length, 'conflict')}.`,
    details: [
      ...OUTCOMES.flatMap((what) => firstFew(report[what], (game) => `${what} ${describeLeg(season, game)}`)),
      ...otherLists.flatMap(([name, list]) =>
        OUTCOMES.flatMap((what) =>
          firstFew(list[what], (record) => `${what} ${describeRecord(season, name, record)}`),
        ),
      ),
      ...keptOut(season, theirs),
      ...(names.length ? [`new or renamed players: ${listNames(names)}`] : []),
      ...(departed.length ? [`removed players: ${listNames([...new Set(departed)])}`] : []),
      ...(settings === settingsBefore ? [] : [`settings: ${settings}`]),
    ],
    warnings: conflicts,
  };
}

/** Merges all of the copies, or throws and merges none. */
export function mergeCopies(
  home: Season,
  copies: Copy[],
  differentSeason: boolean | undefined,
  context: EditContext,
): Change {
  let season = home;
  const merges = copies.map((copy) => {
    if (!differentSeason && !shareOrigin(season, copy.season))
      throw new DataError(
        `${copy.file} is another season ("${copy.season.settings.title}"), not a copy of this one. ` +
          'Nothing was merged. If its games do belong here, add --different-season.',
      );
    const merge = mergeCopy(adoptOrigin(season, copy.season, context), copy);
    season = merge.season;
    return merge;
  });
  if (merges.length === 1) return merges[0];
  return {
    season,
    summary: `Merged ${merges.length} copies.`,
    details: merges.flatMap(({ summary, details }) => [summary, ...details.map((detail) => `  ${detail}`)]),
    warnings: merges.flatMap(({ warnings }) => warnings),
  };
}
