// Which matches a fixture has, and what each is worth.
import { STANDARD_CRICKET, type GameFormat } from '../darts/game-format.ts';
import { STANDARD_FORMAT } from '../darts/x01/format.ts';
import { live } from '../season/edits/put.ts';
import type { Season } from '../season/types.ts';
import { sum } from '../sum.ts';
import { rulesOfLeague } from './rules.ts';
import { divisionOf, teamById } from './teams.ts';
import type { Card, Division, Fixture, LineRule, Score } from './types.ts';

export const MOST_LINES = 99;

const bestOfThree = (count: number, players: number, game: GameFormat, worth = 1): LineRule[] =>
  Array.from({ length: count }, () => ({ game, players, legs: { bestOf: 3 }, worth, per: 'match' }));

const oneLeg = (start: number, players: number): LineRule => ({
  game: { ...STANDARD_FORMAT, start },
  players,
  legs: { bestOf: 1 },
  worth: 1,
  per: 'match',
});

const BRITISH = [...bestOfThree(6, 1, STANDARD_FORMAT), ...bestOfThree(3, 2, STANDARD_FORMAT)];

/** Seasons name these by id, so what each holds is fixed for good. */
export const READY_CARDS: readonly Card[] = [
  { id: 'british', seq: 0, name: 'British pub', lines: BRITISH },
  { id: 'british-team', seq: 0, name: 'British, with a team leg', lines: [...BRITISH, oneLeg(801, 3)] },
  {
    id: 'american',
    seq: 0,
    name: 'American',
    lines: [
      ...bestOfThree(4, 1, STANDARD_FORMAT),
      ...bestOfThree(4, 1, STANDARD_CRICKET),
      ...bestOfThree(2, 2, STANDARD_FORMAT, 2),
      ...bestOfThree(2, 2, STANDARD_CRICKET, 2),
      { ...oneLeg(1001, 4), ifLevel: true },
    ],
  },
];

/** The ready ones, then the league's own. */
export const cardsOf = (season: Season): Card[] => [...READY_CARDS, ...live(season.cards)];

/** Its own, or else the league's. */
export function cardOfDivision(season: Season, division?: Division): Card | undefined {
  const id = division?.card ?? rulesOfLeague(season).card;
  return cardsOf(season).find((card) => card.id === id);
}

export const cardOf = (season: Season, { home, card }: Pick<Fixture, 'home' | 'card'>): Card | undefined =>
  cardsOf(season).find(({ id }) => id === card) ??
  cardOfDivision(season, divisionOf(season, teamById(season, home)));

export const mostLegs = ({ legs }: LineRule): number => ('all' in legs ? legs.all : legs.bestOf);

/** The legs that a side has once it has won every one that is played. */
export const legsOfWhitewash = ({ legs }: LineRule): number =>
  'all' in legs ? legs.all : Math.floor(legs.bestOf / 2) + 1;

/** Whether a match can end so. */
export function isFinalScore(rule: LineRule, legs: Score): boolean {
  const [most, total] = [Math.max(...legs), sum(legs)];
  if ('all' in rule.legs) return total === rule.legs.all;
  return most === legsOfWhitewash(rule)
    ? total <= mostLegs(rule)
    : total === mostLegs(rule) && legs[0] === legs[1];
}

/** What a line adds to the fixture's score. */
export function scoreOfLine({ worth, per }: Pick<LineRule, 'worth' | 'per'>, [home, away]: Score): Score {
  if (per === 'leg') return [home * worth, away * worth];
  return home === away ? [worth / 2, worth / 2] : home > away ? [worth, 0] : [0, worth];
}

export const regularLines = (card: Card): LineRule[] => card.lines.filter((rule) => !rule.ifLevel);

/** The score of a team that wins every leg. */
export const wholeCard = (card: Card): number =>
  sum(regularLines(card).map((rule) => scoreOfLine(rule, [legsOfWhitewash(rule), 0])[0]));

/** The most that both teams can score between them. */
export const cardWorth = (lines: readonly LineRule[]): number =>
  sum(lines.map((rule) => rule.worth * (rule.per === 'leg' ? mostLegs(rule) : 1)));
