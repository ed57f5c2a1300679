// The one way in for a season file. Fields that it does not know pass through untouched.
import { isThrow } from '../../darts/board.ts';
import { isPossibleTotal } from '../../darts/x01/format.ts';
import { isLocalTime } from '../context.ts';
import { compareEntries } from '../order.ts';
import { Refusal } from '../refusal.ts';
import type { Entry, Game, Season } from '../types.ts';
import {
  is,
  listOf,
  oneOf,
  optional,
  parseJson,
  requireShape,
  shape,
  text,
  whole,
  type Check,
} from './checks.ts';

export const FILE_TYPE = 'taproom-season';
export const FORMAT_VERSION = '1.0';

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

/** Only a game that counts for nothing may lack an opponent, or a player on one side. */
const hasItsSides = ({ sides, winner, counts }: Game): boolean =>
  counts === 'nothing' ? !!sides[winner] : !!(sides[0].players.length && sides[1]?.players.length);

export function gameShape(isPlayer: Check): Check {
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
  return (value) => game(value) ?? (hasItsSides(value as Game) ? undefined : '.sides');
}

function seasonShape(isPlayer: Check): Check {
  return shape({
    origins: listOf(text, 1),
    settings: shape({ title: text, dartLimit: limit, format, madeUp: flag, history }),
    players: listOf(shape({ ...entry, name: text, team: optional(text), division: optional(text) })),
    links: listOf(shape({ ...entry, players: listOf(isPlayer, 2, 2), same: oneOf(true, false) })),
    games: listOf(gameShape(isPlayer)),
  });
}

function repeatedId(name: string, entries: readonly Entry[]): string | undefined {
  const seen = new Set<string>();
  const index = entries.findIndex(({ id }) => seen.size === seen.add(id).size);
  return index < 0 ? undefined : `.${name}[${index}].id`;
}

/** Checks parsed JSON, and puts its lists in order. Throws a `Refusal` that names the first fault. */
export function seasonFromJson(data: unknown): Season {
  const season = data as Season;
  if (season?.type !== FILE_TYPE) throw new Refusal('notASeason');
  const { version, players } = season;
  if (parseInt(version) > parseInt(FORMAT_VERSION)) throw new Refusal('newerVersion', { version });
  const playerIds = new Set<unknown>(Array.isArray(players) ? players.map((player) => player?.id) : []);
  let fault =
    typeof version === 'string' && /^1\.\d+$/.test(version)
      ? seasonShape(is((id) => playerIds.has(id)))(season)
      : '.version';
  for (const name of ['players', 'links', 'games'] as const)
    fault ??= repeatedId(name, season[name].sort(compareEntries));
  requireShape(fault);
  return season;
}

/** Reads a season file. Throws a `Refusal` that names the cause. */
export const parseSeason = (fileText: string): Season => seasonFromJson(parseJson(fileText));
