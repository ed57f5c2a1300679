// A cup as it stands. Nothing here is stored, so every device with the same records sees the same draw.
import { winsOfBestOf } from '../../darts/match-score.ts';
import { live } from '../../season/edits/put.ts';
import { isSameName, sideName } from '../../season/people.ts';
import type { Match, Season } from '../../season/types.ts';
import { allPlayAll } from '../fixtures/circle.ts';
import { teamName } from '../teams.ts';
import type { Both } from '../types.ts';
import { groupTable } from './groups.ts';
import { isBetween, outcomeOf } from './outcome.ts';
import { dealGroups, drawn, inPairs, pairsAfterGroups, roundCount, seededPairs } from './seeding.ts';
import type { Cup, CupView, Entrant, Group, Tie, TieResult } from './types.ts';

/** The draws that a lot makes before those of rounds 1, 2… */
const ENTRANTS_DRAW = 0;

export const cupsOf = (season: Season): Cup[] => live(season.cups);

export const findCup = (season: Season, name: string): Cup | undefined =>
  cupsOf(season).find((cup) => isSameName(cup.name, name));

/** For a round of so many ties, byes included. */
const roundName = (ties: number): string =>
  ({ 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' })[ties] ?? `Last ${2 * ties}`;

export const winnerOf = ({ sides, winner }: Tie): Entrant | null => (winner === null ? null : sides[winner]);

export const isDue = ({ status }: Tie): boolean => status === 'ready' || status === 'started';

export const tieName = ({ sides }: Tie): string => sides.map((side) => side?.name ?? '?').join(' v ');

export const entrantName = (season: Season, of: Cup['of'], ids: string[]): string =>
  of === 'teams' ? teamName(season, ids[0]) : sideName(season, { players: ids });

type Plan = Pick<Tie, 'stage' | 'sides' | 'bestOf'> &
  Partial<Pick<Tie, 'date' | 'from' | 'canBeDrawn'>> & { place: string; isBye?: boolean };

function tieOf(season: Season, cup: Cup, { place, isBye, ...plan }: Plan): Tie {
  const id = `${cup.id}/${place}`;
  const [first, second] = plan.sides;
  const unplayed = { score: null, winner: null, matchId: null, scoreOfLegs: null };
  const tie = { id, cupId: cup.id, date: null, from: null, canBeDrawn: false, ...plan, ...unplayed };
  if (isBye) return { ...tie, status: 'bye', winner: 0 };
  if (!first || !second) return { ...tie, status: 'waiting' };
  return { ...tie, ...outcomeOf(season, cup, { ...tie, sides: [first, second] }) };
}

function groupsOf(season: Season, cup: Cup, entrants: Entrant[]): Group[] {
  if (!cup.groups) return [];
  const { count, advance } = cup.groups;
  return dealGroups(drawn(entrants, cup.lot, ENTRANTS_DRAW), count).map((members, index) => {
    const letter = count <= 26 ? String.fromCharCode(65 + index) : String(index + 1);
    const shared = { stage: `Group ${letter}`, bestOf: cup.bestOf?.[0] ?? null, canBeDrawn: true };
    const ties = allPlayAll(members).map((sides, number) =>
      tieOf(season, cup, { ...shared, sides, place: `g${index + 1}/${number + 1}` }),
    );
    return { letter, ties, rows: groupTable(members, ties, advance) };
  });
}

/** Those who start the knock-out, `null` where not yet known, and how their numbers are paired. */
function fieldOf(cup: Cup, entrants: Entrant[], groups: Group[]) {
  if (!cup.groups) return { field: drawn(entrants, cup.lot, 1), pairs: seededPairs(entrants.length) };
  const field = Array.from({ length: cup.groups.advance }, (_, place) =>
    groups.map(({ rows }) => (rows[place].isThrough ? rows[place].entrant : null)),
  ).flat();
  if (cup.lot === undefined) return { field, pairs: pairsAfterGroups(field.length, groups.length) };
  return {
    field: field.includes(null) ? field.map(() => null) : drawn(field, cup.lot, 1),
    pairs: seededPairs(field.length),
  };
}

function roundsOf(season: Season, cup: Cup, entrants: Entrant[], groups: Group[]): Tie[][] {
  const { field, pairs } = fieldOf(cup, entrants, groups);
  const count = roundCount(field.length);
  const tieAt = (round: number, index: number, plan: Pick<Plan, 'sides' | 'from' | 'isBye'>): Tie =>
    tieOf(season, cup, {
      ...plan,
      place: `r${round + 1}/${index + 1}`,
      stage: roundName(2 ** (count - round - 1)),
      bestOf: cup.bestOf?.at(round - count) ?? cup.bestOf?.[0] ?? null,
      date: cup.dates?.[round] ?? null,
    });
  const rounds = [
    pairs.map(([upper, lower], index) =>
      tieAt(0, index, { sides: [field[upper], field[lower] ?? null], isBye: lower >= field.length }),
    ),
  ];
  for (let round = 1; round < count; round++) {
    const before = rounds[round - 1];
    // The hat is opened only when the whole round before is over. Two ties can lead only to the final.
    const lot = before.length > 2 ? cup.lot : undefined;
    const isDrawn = lot === undefined || before.every((tie) => winnerOf(tie));
    rounds.push(
      inPairs(drawn([...before.keys()], lot, round + 1)).map((from, index) => {
        const sides = from.map((tie) => winnerOf(before[tie])) as Both<Entrant | null>;
        return tieAt(round, index, isDrawn ? { sides, from } : { sides: [null, null] });
      }),
    );
  }
  return rounds;
}

export function cupView(season: Season, cup: Cup): CupView {
  const entrants = cup.entrants.map((ids, index) => ({
    name: entrantName(season, cup.of, ids),
    ids,
    seed: index + 1,
  }));
  const groups = groupsOf(season, cup, entrants);
  const rounds = roundsOf(season, cup, entrants, groups);
  return { cup, entrants, groups, rounds, winner: winnerOf(rounds.at(-1)![0]) };
}

export const cupViews = (season: Season): CupView[] => cupsOf(season).map((cup) => cupView(season, cup));

/** In order of play: the groups by turns, then round by round. */
export const tiesOf = ({ groups, rounds }: CupView): Tie[] => [
  ...groups
    .flatMap(({ ties }) => [...ties.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, tie]) => tie),
  ...rounds.flat(),
];

/** The ties of every cup that have both sides and no result, in order of play. In groups, one side can be in several. */
export const readyTies = (season: Season): Tie[] => cupViews(season).flatMap(tiesOf).filter(isDue);

/** The `match` that makes legs count for a ready tie. */
export const matchOfTie = ({ matchId, bestOf }: Tie): Match => ({
  id: matchId!,
  ...(bestOf && { legs: winsOfBestOf(bestOf) }),
});

/** The `importKey` of a tie's leg, from 1, so that a leg scored on two devices is one leg. */
export const legKeyOfTie = ({ matchId }: Tie, leg: number): string => `${matchId}/${leg}`;

/** Written results between sides that no longer meet, as when a merge brings a correction to an earlier tie. */
export function resultsSetAside(season: Season, view: CupView): TieResult[] {
  const ties = new Map(tiesOf(view).map((tie) => [tie.id, tie]));
  return live(season.ties).filter((result) => {
    const sides = ties.get(result.id)?.sides ?? [];
    return result.cup === view.cup.id && !isBetween(season, view.cup, result, sides);
  });
}
