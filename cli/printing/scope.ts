// The flags that say what a report or a newsletter covers, and their check against the season.
import type { Format } from '../../core/darts/x01/format.ts';
import { divisionsOf as divisionsOfTeams } from '../../core/league/teams.ts';
import type { Scope } from '../../core/report/content/scope.ts';
import { dayOf } from '../../core/season/context.ts';
import { didYouMean, plainForm } from '../../core/season/likeness/suggest.ts';
import { activePeople, isSameName } from '../../core/season/people.ts';
import { formatName } from '../../core/season/statistics/notation.ts';
import { divisionsOf, otherTables } from '../../core/season/statistics/tables.ts';
import type { Season } from '../../core/season/types.ts';
import { contextNow } from '../changes/change.ts';
import { dayOption, textOption, wholeNumberOption } from '../command.ts';
import { DataError, UsageError } from '../errors.ts';

export const TITLE = textOption("A title in place of the season's");

export const SCOPE_OPTIONS = {
  title: TITLE,
  'as-of': dayOption('as-of', 'Count legs up to the end of this day'),
  since: dayOption('since', 'Compare with the end of this day, not with a week before the latest leg'),
  division: textOption('Only this division'),
  label: textOption('In the lists of a team league, only the players with this label'),
  'min-games': wholeNumberOption('min-games', 'The legs, or the matches, that it takes to be ranked', 0),
};

export interface ScopeFlags extends Omit<Scope, 'format' | 'pairs' | 'today'> {
  game?: string;
}

function findDivision(season: Season, name: string): string {
  const divisions = [
    ...new Set([...divisionsOfTeams(season).map((division) => division.name), ...divisionsOf(season)]),
  ];
  const found = divisions.find((division) => isSameName(division, name));
  if (found) return found;
  const wayOut = divisions.length
    ? didYouMean(name, divisions) || ` The season has ${divisions.join(', ')}.`
    : ' No player has one yet: see "dartmgr player --help".';
  throw new DataError(`There is no division "${name}".${wayOut}`);
}

function findLabel(season: Season, name: string): string {
  const labels = [...new Set(activePeople(season).flatMap((person) => person.labels ?? []))];
  const found = labels.find((label) => isSameName(label, name));
  if (found) return found;
  const wayOut = labels.length
    ? ` The season has ${labels.join(', ')}.`
    : ' See "dartmgr player set --help".';
  throw new DataError(`No player has the label "${name}".${wayOut}`);
}

/** `301 DI/DO` names one format. `301` is the season's own if that starts there, or else the most played. */
function findFormat(season: Season, game: string): Format {
  const own = season.settings.format;
  const formats = [own, ...otherTables(season).flatMap(({ format, pairs }) => (pairs ? [] : format))];
  const found = formats.find((format) =>
    [String(format.start), plainForm(formatName(format))].includes(plainForm(game)),
  );
  if (found) return found;
  if (/^\d+$/.test(game) && Number(game) > 1) return { ...own, start: Number(game) };
  const known = formats.map((format) => `"${formatName(format)}"`).join(', ');
  throw new UsageError(`--game takes a starting score such as 301, or one of this season's games: ${known}.`);
}

export function scopeOf(
  season: Season,
  { title, asOf, since, division, label, minGames, game }: ScopeFlags,
): Scope {
  if (since && asOf && since > asOf)
    throw new UsageError(`--since ${since} is after --as-of ${asOf}. Give the earlier day to --since.`);
  return {
    title: title?.trim() || undefined,
    asOf,
    since,
    today: dayOf(contextNow().now),
    minGames,
    division: division === undefined ? undefined : findDivision(season, division),
    label: label === undefined ? undefined : findLabel(season, label),
    format: game === undefined ? undefined : findFormat(season, game),
  };
}
