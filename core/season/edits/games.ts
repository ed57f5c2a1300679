// Edits of legs. One from the scorer is added as it is; one from elsewhere is checked first, by `gameFromResult`.
import { isPractice, isX01, type GameFormat } from '../../darts/game-format.ts';
import { newId } from '../context.ts';
import { faultIn } from '../file/json.ts';
import { anyId, legSchema } from '../file/records.ts';
import { LONGEST_ID, refuseIfTooLong } from '../limits.ts';
import { byImportKey, legById, legRecords } from '../live-games.ts';
import { Refusal } from '../refusal.ts';
import type { Counts, EditContext, Game, LegRecord, NewGame, NewLeg, Season } from '../types.ts';
import { requirePerson } from './players.ts';
import { withRecords } from './put.ts';
import { compact, extendHistory, nextSeq, revise, withEntries } from './revise.ts';

function countsOf({ sides }: NewLeg, format: GameFormat): Counts {
  if (isPractice(format) || sides.length < 2 || sides.some((side) => !side.players.length)) return 'nothing';
  return isX01(format) && sides.some(({ start = format.start }) => start !== format.start) ? 'wins' : 'all';
}

/** Whether format 1.0 understands it, so that it belongs in `games`. */
export const isGame = (leg: LegRecord): leg is Game =>
  isX01(leg.format) && leg.sides.length <= 2 && leg.sides.every((side) => side.players.length <= 2);

/** Puts each record in its list. Where an edit moves a leg to the other list, a marker stays in the old one. */
function withLegs(season: Season, records: readonly LegRecord[], context: EditContext): Season {
  const [games, legs] = [records.filter(isGame), records.filter((leg) => !isGame(leg))];
  const markers = <Leg extends LegRecord>(list: Leg[] = [], moved: LegRecord[]): Leg[] => {
    const ids = new Set(moved.map(({ id }) => id));
    const left = ids.size ? list.filter(({ id }) => ids.has(id)) : [];
    return left.map((leg) => revise<LegRecord>(leg, { removed: true }, context) as Leg);
  };
  const changed = [...games, ...markers(season.games, legs)];
  return withRecords(
    changed.length ? { ...season, games: withEntries(season.games, changed) } : season,
    'legs',
    [...legs, ...markers(season.legs, games)],
  );
}

/**
 * Adds legs of any game in the order given. One whose id or import key is already there becomes the next revision
 * of that record, and brings it back if it was removed: so recording a leg twice is harmless.
 */
export function addLegs(season: Season, newLegs: readonly NewLeg[], context: EditContext): Season {
  const { settings } = season;
  const known = legRecords(season);
  const ids = new Set(newLegs.map((leg) => leg.id));
  const byId = new Map<string, LegRecord>();
  for (const leg of known) if (ids.has(leg.id) && !(leg.removed && byId.has(leg.id))) byId.set(leg.id, leg);
  const byKey = byImportKey(newLegs.some((leg) => leg.importKey) ? known : []);
  const schema = legSchema(anyId);
  // One count for both lists, so that legs of one minute keep their order.
  let seq = nextSeq(known);
  const records = newLegs.map((leg): LegRecord => {
    for (const side of leg.sides) for (const id of side.players) requirePerson(season, id);
    const twin = byKey.get(leg.importKey!);
    const earlier = byId.get(leg.id!) ?? (leg.supersedes ? undefined : twin);
    const { format = settings.format } = leg;
    const { limit = isX01(format) ? settings.dartLimit : null } = leg;
    const record: LegRecord = {
      id: earlier?.id ?? leg.id ?? newId(context.random),
      seq: earlier?.seq ?? seq++,
      played: leg.played ?? earlier?.played ?? context.now,
      format,
      sides: leg.sides.map(compact),
      winner: leg.winner,
      first: leg.first,
      limit,
      dud: leg.dud || undefined,
      counts: leg.counts ?? countsOf(leg, format),
      match: leg.match && compact(leg.match),
      importKey: leg.importKey ?? earlier?.importKey,
      removed: undefined,
    };
    // What is written must open again, whoever made the leg.
    const fault = faultIn(schema, record);
    if (fault) throw new Refusal('impossible', { field: fault, value: 'as given' });
    if (!earlier) refuseIfTooLong(record.id, LONGEST_ID);
    if (record.match && record.match.id !== earlier?.match?.id) refuseIfTooLong(record.match.id, LONGEST_ID);
    if (earlier) return revise(earlier, record, context);
    // Of records with one key, the more edited stands.
    return compact({ ...record, history: twin && extendHistory(twin, context) });
  });
  return withLegs(season, records, context);
}

export const addGames: (season: Season, games: readonly NewGame[], context: EditContext) => Season = addLegs;

export function requireLeg(season: Season, id: string): LegRecord {
  const leg = legById(season, id);
  if (!leg) throw new Refusal('notFound', { id });
  return leg;
}

function markLegs(
  season: Season,
  ids: readonly string[],
  removed: true | undefined,
  context: EditContext,
): Season {
  const marked = ids.map((id) => revise(requireLeg(season, id), { removed }, context));
  return withLegs(season, marked, context);
}

export const removeLegs = (season: Season, ids: readonly string[], context: EditContext): Season =>
  markLegs(season, ids, true, context);

export const restoreLegs = (season: Season, ids: readonly string[], context: EditContext): Season =>
  markLegs(season, ids, undefined, context);

export { removeLegs as removeGames, restoreLegs as restoreGames };
