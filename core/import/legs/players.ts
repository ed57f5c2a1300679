// The people that an import names.
import { findTeam } from '../../league/teams.ts';
import type { Refusal } from '../../refusal.ts';
import { addPlayers, markPlayer, updatePlayers } from '../../season/edits/players.ts';
import { nearest } from '../../season/likeness/suggest.ts';
import { allLegs } from '../../season/live-games.ts';
import { activePeople, findPerson, isSameName, nameKey, peopleOf, personById } from '../../season/people.ts';
import { ROLES, type EditContext, type Person, type Season } from '../../season/types.ts';
import { kindOfCell } from '../columns/cell-kinds.ts';
import { importRefusal } from '../refusal.ts';
import type { Problem, RosterRow } from '../shapes/reading.ts';
import type { Place } from '../tables/table.ts';
import type { ReadRow } from './keys.ts';
import type { Candidate } from './recognise.ts';

/** Each one is a search through all the players. */
const MOST_SUGGESTIONS = 100;

export const namesIn = ({ leg }: ReadRow): string[] => [...leg.winner, ...leg.loser];

/** A file that grows each week goes on using the old name of someone renamed here. Its known rows tell who. */
export function formerNames(season: Season, candidates: readonly Candidate[]): Map<string, Person> {
  const former = new Map<string, Person>();
  for (const { row, known } of candidates) {
    // An edit may have changed who played, but being joined to its fixture has not.
    if (!known || (known.history?.length ?? 0) > Number(!!known.match?.fixture)) continue;
    ROLES.forEach((role, side) =>
      row.leg[role].forEach((name, index) => {
        const person = personById(season, known.sides[side ^ known.winner]?.players[index]);
        if (person?.records.some((record) => record.history)) former.set(nameKey(name), person);
      }),
    );
  }
  return former;
}

/** Who each name in a file is. */
export interface NamedPlayers {
  before: Season;
  /** The season with a player for every name. */
  season: Season;
  idOf: (name: string) => string;
  /** The ids of those that had to be added. */
  newcomers: Set<string>;
}

/** Those who were removed and have no games, as after an undone import, are as good as not there. */
function gonePeople(season: Season): Set<Person | undefined> {
  const gone = new Set<Person | undefined>(peopleOf(season).filter(({ removed }) => removed));
  if (!gone.size) return gone;
  const inLegs = allLegs(season).flatMap(({ sides }) => sides.flatMap(({ players }) => players));
  const onCards = season.cardLines?.flatMap(({ sides, removed }) => (removed ? [] : sides.flat())) ?? [];
  for (const id of [...inLegs, ...onCards]) gone.delete(personById(season, id));
  return gone;
}

export function matchNamesToPlayers(
  before: Season,
  written: readonly string[],
  context: EditContext,
  former = new Map<string, Person>(),
): NamedPlayers {
  const personOf = (season: Season, name: string): Person | undefined =>
    findPerson(season, name) ?? former.get(nameKey(name));
  const names = [...new Set(written)];
  const gone = gonePeople(before);
  const strangers = new Map<string, string>();
  for (const name of names) {
    const person = personOf(before, name);
    const key = person?.id ?? nameKey(name);
    if (!strangers.has(key) && (!person || gone.has(person))) strangers.set(key, person?.name ?? name);
  }
  const season = strangers.size ? addPlayers(before, [...strangers.values()], context) : before;
  const ids = new Map(names.map((name) => [name, personOf(season, name)!.id]));
  const newcomers = new Set([...strangers.values()].map((name) => findPerson(season, name)!.id));
  return { before, season, idOf: (name) => ids.get(name)!, newcomers };
}

function couldBeName(text: string): boolean {
  // Nobody writes a score as 007.
  if (/^0\d{2,}$/.test(text)) return true;
  return (
    !/^(score|count|number|date)$/.test(kindOfCell(text)) && !/^(yes|no|won|lost|true|false)$/i.test(text)
  );
}

/** The faults of the names that the season lacks. Even where players may be added, not every text is one. */
export function strangerProblems(
  { before, newcomers, idOf }: NamedPlayers,
  rows: readonly (Place & { names: string[] })[],
  mayAdd?: boolean,
): Problem[] {
  const known = activePeople(before).map(({ name }) => name);
  const refusals = new Map<string, Refusal | undefined>();
  const judge = (name: string): Refusal | undefined => {
    if (!couldBeName(name)) return importRefusal('notAName', { name });
    if (findTeam(before, name)) return importRefusal('teamAsPlayer', { name });
    if (mayAdd) return undefined;
    const meant = refusals.size < MOST_SUGGESTIONS ? nearest(name, known) : undefined;
    return importRefusal('unknownPlayer', { name, meant: meant ?? '' });
  };
  return rows.flatMap(({ sheet, line, names }) =>
    names.flatMap((name) => {
      if (!newcomers.has(idOf(name))) return [];
      const refusal = (refusals.has(name) ? refusals : refusals.set(name, judge(name))).get(name);
      return refusal ? { sheet, line, refusal } : [];
    }),
  );
}

/** Adds to the labels that people have. */
export function withLabels(
  before: Season,
  labelled: Iterable<[string, string[]]>,
  context: EditContext,
): Season {
  let season = before;
  for (const [id, labels] of labelled) {
    const own = personById(season, id)!.labels ?? [];
    const added = [...new Set(labels)].filter((label) => !own.some((known) => isSameName(known, label)));
    if (added.length) season = markPlayer(season, id, { labels: [...own, ...added] }, context);
  }
  return season;
}

type Mention = Omit<RosterRow, 'line'> & { removed?: boolean };

const mentionsIn = ({ leg, cells, people }: ReadRow): Mention[] =>
  people ??
  ROLES.map((role) => ({
    player: leg[role][0],
    team: cells[`${role}_team`],
    division: cells[`${role}_division`],
    removed: cells[`${role}_removed`] === 'yes',
  }));

/** A night as a substitute does not make a player another team's. Of two as common, the later holds. */
function commonest(texts: (string | undefined)[]): string | undefined {
  const counts = new Map<string | undefined, number>();
  let best: string | undefined;
  for (const text of texts.filter(Boolean)) {
    counts.set(text, (counts.get(text) ?? 0) + 1);
    if (counts.get(text)! >= (counts.get(best) ?? 0)) best = text;
  }
  return best;
}

/** Keeps the newcomers that these rows name, and fills in teams and divisions where the season has none. */
export function applyPlayerDetails(
  matched: NamedPlayers,
  rows: readonly ReadRow[],
  context: EditContext,
): Season {
  const { idOf, newcomers } = matched;
  const named = new Set(rows.flatMap(namesIn).map(idOf));
  const told = new Map<string, Mention[]>();
  for (const mention of rows.flatMap(mentionsIn)) {
    const id = idOf(mention.player!);
    if (!told.get(id)?.push(mention)) told.set(id, [mention]);
  }

  const earlier = new Map(matched.before.players.map((record) => [record.id, record]));
  const players = matched.season.players.flatMap((record) =>
    named.has(personById(matched.season, record.id)!.id) ? record : (earlier.get(record.id) ?? []),
  );
  const season = { ...matched.season, players };
  const updates = [...told].flatMap(([id, mentions]) => {
    const person = personById(season, id)!;
    const update = {
      team: person.team ? undefined : commonest(mentions.map(({ team }) => team)),
      division: person.division ? undefined : commonest(mentions.map(({ division }) => division)),
      removed: mentions.at(-1)!.removed && newcomers.has(id),
    };
    return update.team || update.division || update.removed ? [[id, update] as const] : [];
  });
  const labelled = [...told].map(([id, mentions]): [string, string[]] => [
    id,
    mentions.flatMap(({ labels = [] }) => labels),
  ]);
  return withLabels(updatePlayers(season, new Map(updates), context), labelled, context);
}
