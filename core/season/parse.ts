// The one way in for a season file. Fields that it does not know pass through untouched.
import { isThrow } from '../darts/board.ts';
import { isPossibleTotal } from '../darts/format.ts';
import { isLocalTime } from './context.ts';
import { compareEntries } from './order.ts';
import { Refusal } from './refusal.ts';
import type { Entry, Season } from './types.ts';

export const FILE_TYPE = 'taproom-season';
export const FORMAT_VERSION = '1.0';

/** Gives the path, within the value, of its first fault: `''` for the value itself, `undefined` for none. */
type Check = (value: unknown) => string | undefined;

const is =
  (test: (value: unknown) => boolean): Check =>
  (value) =>
    test(value) ? undefined : '';

const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined ? undefined : check(value);

const listOf =
  (check: Check, fewest = 0, most = Infinity): Check =>
  (list) => {
    if (!Array.isArray(list) || list.length < fewest || list.length > most) return '';
    for (let index = 0; index < list.length; index++) {
      const fault = check(list[index]);
      if (fault !== undefined) return `[${index}]${fault}`;
    }
  };

function shape(fields: Record<string, Check>): Check {
  const checks = Object.entries(fields);
  return (value) => {
    if (!value || typeof value !== 'object') return '';
    for (const [key, check] of checks) {
      const fault = check(value[key as never]);
      if (fault !== undefined) return `.${key}${fault}`;
    }
  };
}

const oneOf = (...allowed: unknown[]): Check => is((value) => allowed.includes(value));
const whole = (least: number, most = Infinity): Check =>
  is((value) => Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most);
const text = is((value) => typeof value === 'string' && value !== '');
const flag = optional(oneOf(true, false));
const limit = is((value) => value === null || (whole(9)(value) === undefined && (value as number) % 3 === 0));
const isVisit = (visit: unknown): boolean =>
  typeof visit === 'number'
    ? isPossibleTotal(visit)
    : visit === 'bust' || (Array.isArray(visit) && visit.length <= 3 && visit.every(isThrow));

const history = optional(listOf(text));
const entry = { id: text, seq: whole(0), history, removed: flag };
const format = shape({
  start: whole(2),
  in: oneOf('straight', 'double'),
  out: oneOf('straight', 'double', 'master'),
});

export const isFormat = (value: unknown): boolean => format(value) === undefined;

function seasonShape(isPlayer: Check): Check {
  const side = shape({
    players: listOf(isPlayer),
    start: optional(whole(2)),
    visits: optional(is((visits) => Array.isArray(visits) && visits.every(isVisit))),
    darts: optional(whole(0)),
    high: optional(whole(0, 180)),
    checkout: optional(whole(1, 180)),
    left: optional(whole(0)),
  });
  const game = shape({
    ...entry,
    played: is(isLocalTime),
    format,
    sides: listOf(side, 1, 2),
    winner: oneOf(0, 1),
    first: oneOf(0, 1, undefined),
    limit,
    dud: flag,
    counts: oneOf('all', 'wins', 'nothing'),
    match: optional(shape({ id: text, legs: optional(whole(1)), sets: optional(whole(1)) })),
    importKey: optional(text),
  });
  return shape({
    origins: listOf(text, 1),
    settings: shape({ title: text, dartLimit: limit, format, madeUp: flag, history }),
    players: listOf(shape({ ...entry, name: text, team: optional(text), division: optional(text) })),
    links: listOf(shape({ ...entry, players: listOf(isPlayer, 2, 2), same: oneOf(true, false) })),
    games: listOf(game),
  });
}

function repeatedId(name: string, entries: readonly Entry[]): string | undefined {
  const seen = new Set<string>();
  const index = entries.findIndex(({ id }) => seen.size === seen.add(id).size);
  return index < 0 ? undefined : `.${name}[${index}].id`;
}

/** Only a game that counts for nothing may lack an opponent, or a player on one side. */
function missingSide({ games }: Season): string | undefined {
  const index = games.findIndex(({ sides, winner, counts }) =>
    counts === 'nothing' ? !sides[winner] : !(sides[0].players.length && sides[1]?.players.length),
  );
  return index < 0 ? undefined : `.games[${index}].sides`;
}

/** Checks parsed JSON, and puts its lists in order. Throws a `Refusal` that names the first fault. */
export function readSeason(data: unknown): Season {
  const season = data as Season;
  if (season?.type !== FILE_TYPE) throw new Refusal('notASeason');
  const { version, players } = season;
  if (parseInt(version) > parseInt(FORMAT_VERSION)) throw new Refusal('newerVersion', { version });
  const playerIds = new Set<unknown>(Array.isArray(players) ? players.map((player) => player?.id) : []);
  let fault =
    typeof version === 'string' && /^1\.\d+$/.test(version)
      ? (seasonShape(is((id) => playerIds.has(id)))(season) ?? missingSide(season))
      : '.version';
  for (const name of ['players', 'links', 'games'] as const)
    fault ??= repeatedId(name, season[name].sort(compareEntries));
  if (fault) throw new Refusal('damaged', { path: fault.slice(1) });
  return season;
}

/** Reads a season file. Throws a `Refusal` that names the cause. */
export function parseSeason(fileText: string): Season {
  let data: unknown;
  try {
    data = JSON.parse(fileText.replace(/^\ufeff/, ''));
  } catch (error) {
    throw new Refusal(looksLikeSeason(fileText) ? 'notJson' : 'notASeason', {
      cause: (error as Error).message,
    });
  }
  return readSeason(data);
}

/** Tells a season, whole or not, from a table of results: phones rename the files that they share. */
export const looksLikeSeason = (fileText: string): boolean => /^\s*\{/.test(fileText);
