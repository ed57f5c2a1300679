// Edits of players. Each takes the id of any of a person's records, and changes them all.
import { noteDeparture, redateDeparture, wouldLeave } from '../../league/edits/memberships.ts';
import { divisionOf, findTeam } from '../../league/teams.ts';
import { addDays, newId } from '../context.ts';
import { refuseIfTooLong } from '../limits.ts';
import { haveMet } from '../meetings.ts';
import { cleanName, findPerson, nameKey, personById } from '../people.ts';
import { Refusal } from '../refusal.ts';
import type { EditContext, Link, Person, Player, Season } from '../types.ts';
import { compact, extendHistory, nextSeq, revise, withEntries } from './revise.ts';

type Assignment = Pick<Player, 'team' | 'division'>;
export type NewPlayer = string | (Assignment & { name: string });

function acceptName(typed: string): string {
  const name = cleanName(typed);
  refuseIfTooLong(name);
  return name;
}

export function requireName(typed: string): string {
  const name = acceptName(typed);
  if (!name) throw new Refusal('emptyName');
  return name;
}

export function requirePerson(season: Season, id: string): Person {
  const person = personById(season, id);
  if (!person) throw new Refusal('notFound', { id });
  return person;
}

/** A field left out stays as it is, and an empty one is cleared. */
function cleanAssignment(assignment: Assignment): Assignment {
  const cleaned: Assignment = {};
  for (const field of ['team', 'division'] as const)
    if (assignment[field] !== undefined) cleaned[field] = acceptName(assignment[field]) || undefined;
  return cleaned;
}

function reviseRecords(
  season: Season,
  records: readonly Player[],
  changes: Partial<Player>,
  context: EditContext,
): Season {
  const revised = records.map((record) => revise(record, changes, context));
  return { ...season, players: withEntries(season.players, revised) };
}

/** Stores whether one record is the same person as each of some others. */
function link(season: Season, id: string, others: Player[], same: boolean, context: EditContext): Season {
  const seq = nextSeq(season.links);
  const links = others
    .filter((other) => other.id !== id)
    .map((other): Link => {
      // One id for each pair, so that opposite verdicts from two devices meet in the merge as rivals.
      const pairId = [id, other.id].sort().join('+');
      const earlier = season.links.find((known) => known.id === pairId);
      const history = extendHistory(earlier ?? {}, context);
      return compact({
        ...earlier,
        id: pairId,
        seq,
        players: [id, other.id],
        same,
        removed: undefined,
        history,
      });
    });
  return { ...season, links: withEntries(season.links, links) };
}

/** Refuses a name that is taken. One that a removed player has brings that player back. */
export function addPlayers(season: Season, newcomers: readonly NewPlayer[], context: EditContext): Season {
  const named = new Set<string>();
  let seq = nextSeq(season.players);
  const records = newcomers.flatMap((newcomer) => {
    const details = typeof newcomer === 'string' ? { name: newcomer } : newcomer;
    const name = requireName(details.name);
    const known = findPerson(season, name);
    if (known?.removed === false || named.has(nameKey(name)))
      throw new Refusal('nameTaken', { name: known?.name ?? name });
    named.add(nameKey(name));
    const assignment = cleanAssignment(details);
    return (
      known?.records.map((record) => revise(record, { ...assignment, removed: undefined }, context)) ??
      compact({ id: newId(context.random), seq: seq++, name, ...assignment })
    );
  });
  return { ...season, players: withEntries(season.players, records) };
}

export function renamePlayer(season: Season, id: string, newName: string, context: EditContext): Season {
  const person = requirePerson(season, id);
  const name = requireName(newName);
  const holder = findPerson(season, name);
  if (holder && holder !== person) throw new Refusal('nameTaken', { name: holder.name });
  // Their name may be all that holds their records together, and a rival edit could part them.
  const linked = link(season, person.id, person.records, true, context);
  return reviseRecords(linked, person.records, { name }, context);
}

/** Takes them off the lists. Their games stay, and so do their opponents' wins. */
export const removePlayer = (season: Season, id: string, context: EditContext): Season =>
  reviseRecords(season, requirePerson(season, id).records, { removed: true }, context);

export const restorePlayer = (season: Season, id: string, context: EditContext): Season =>
  reviseRecords(season, requirePerson(season, id).records, { removed: undefined }, context);

/** Puts a name that tells nothing in place of theirs. The file keeps no earlier names. */
export const anonymisePlayer = (season: Season, id: string, context: EditContext): Season =>
  renamePlayer(season, id, `Player ${newId(context.random).slice(0, 5).toUpperCase()}`, context);

/**
 * A move to another team leaves their past with the old one: all up to now, or up to the day before `from`.
 * `from: null` corrects a mistake, and they were never in the old one. Given the team that they are in, `from`
 * corrects their latest move.
 */
export function assignPlayer(
  before: Season,
  id: string,
  to: Assignment & { from?: string | null },
  context: EditContext,
): Season {
  const person = requirePerson(before, id);
  const changes = cleanAssignment(to);
  const lastMinute = to.from && `${addDays(to.from, -1)}T23:59`;
  if (to.team === undefined || !wouldLeave(before, person, changes.team ?? '')) {
    const season = lastMinute === undefined ? before : redateDeparture(before, person, lastMinute, context);
    return reviseRecords(season, person.records, changes, context);
  }
  // A division of their own would otherwise keep them in the old team's.
  const division = changes.team && divisionOf(before, findTeam(before, changes.team));
  if (division && to.division === undefined && person.records.some((record) => record.division))
    changes.division = division.name;
  const until = lastMinute === undefined ? person.team && context.now : lastMinute;
  const season = until ? noteDeparture(before, person, until, context) : before;
  return reviseRecords(season, person.records, changes, context);
}

/** `labels` replace those that they have. */
export function markPlayer(
  season: Season,
  id: string,
  { labels, nobody }: Pick<Player, 'labels' | 'nobody'>,
  context: EditContext,
): Season {
  const changes: Partial<Player> = {};
  if (labels) {
    const distinct = new Map(labels.map((label) => [nameKey(label), requireName(label)]));
    changes.labels = distinct.size ? [...distinct.values()] : undefined;
  }
  if (nobody !== undefined) changes.nobody = nobody || undefined;
  return reviseRecords(season, requirePerson(season, id).records, changes, context);
}

/** Assigns or removes many people, by id, in one pass. Each edit by itself would work out anew who is who. */
export function updatePlayers(
  season: Season,
  updates: ReadonlyMap<string, Assignment & { removed?: boolean }>,
  context: EditContext,
): Season {
  const revised = [...updates].flatMap(([id, update]) => {
    const changes = { ...cleanAssignment(update), ...(update.removed && { removed: true }) };
    return requirePerson(season, id).records.map((record) => revise(record, changes, context));
  });
  return { ...season, players: withEntries(season.players, revised) };
}

/** Says that two players are one person, who goes by the first one's name. */
export function joinPlayers(season: Season, keptId: string, otherId: string, context: EditContext): Season {
  const [kept, other] = [keptId, otherId].map((id) => requirePerson(season, id));
  if (kept === other) return season;
  if (haveMet(season, kept, other))
    throw new Refusal('playedEachOther', { name: kept.name, other: other.name });
  return link(season, kept.id, other.records, true, context);
}

/** Says that a record is not the person that another stands for, whatever their names or an earlier join. */
export function separatePlayers(season: Season, id: string, otherId: string, context: EditContext): Season {
  requirePerson(season, id);
  return link(season, id, requirePerson(season, otherId).records, false, context);
}
