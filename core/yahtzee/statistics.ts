// What a list of results says about each player. Those who gave no name are one player, named ''.
import { groupBy } from '../group-by.ts';
import { sum } from '../sum.ts';
import { tableOf, type Result, type Rival } from './history.ts';
import type { Player } from './setup.ts';

export interface PlayerFigures {
  name: string;
  games: number;
  average: number;
  best: number;
  /** The share of games with the upper bonus, and with a Yahtzee, among those that recorded it. */
  bonusRate?: number;
  yahtzeeRate?: number;
}

export interface HeadToHead {
  name: string;
  rival: Player;
  won: number;
  drawn: number;
  lost: number;
}

function rateOf(values: (boolean | number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length ? known.filter(Boolean).length / known.length : undefined;
}

/** Undefined before a first game. */
export const bestScoreOf = (
  results: readonly Result[],
  { name, rules }: Pick<Result, 'name' | 'rules'>,
): number | undefined =>
  results
    .filter((result) => result.name === name && result.rules === rules)
    .reduce<number | undefined>((best, { score }) => Math.max(best ?? 0, score), undefined);

/** Best average first. */
export const figuresOf = (results: readonly Result[]): PlayerFigures[] =>
  [...groupBy(results, ({ name }) => name)]
    .map(([name, own]) => ({
      name,
      games: own.length,
      average: sum(own.map(({ score }) => score)) / own.length,
      best: own.reduce((best, { score }) => Math.max(best, score), 0),
      bonusRate: rateOf(own.map(({ bonus }) => bonus)),
      yahtzeeRate: rateOf(own.map(({ yahtzees }) => yahtzees)),
    }))
    .sort((a, b) => b.average - a.average);

/** Each player's record against each opponent, the most played first. A computer is known by its level. */
export function headToHeadsOf(results: readonly Result[]): HeadToHead[] {
  const records = new Map<string, HeadToHead>();
  for (const table of groupBy(results, tableOf).values())
    for (const { name, score, rivals = [] } of table) {
      const opponents: Rival[] = [...table.filter((other) => other.name !== name), ...rivals];
      for (const { name: theirs, level, score: against } of opponents) {
        const rival = level ? { name: '', level } : { name: theirs };
        const key = JSON.stringify([name, rival]);
        const record = records.get(key) ?? { name, rival, won: 0, drawn: 0, lost: 0 };
        record[score > against ? 'won' : score < against ? 'lost' : 'drawn']++;
        records.set(key, record);
      }
    }
  const games = ({ won, drawn, lost }: HeadToHead): number => won + drawn + lost;
  return [...records.values()].sort((a, b) => games(b) - games(a));
}
