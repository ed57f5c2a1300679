// Which line of its fixture's card each match is.
import { formatKey, type GameFormat } from '../../darts/game-format.ts';
import { cardOf } from '../../league/cards.ts';
import { lineId } from '../../league/fixture-list.ts';
import { fixtureResult } from '../../league/results.ts';
import type { Fixture } from '../../league/types.ts';
import { findPerson, personById } from '../../season/people.ts';
import type { Season } from '../../season/types.ts';
import type { LineRow } from '../shapes/reading.ts';

/**
 * `given` has the numbers that are settled. Any other match takes the line that its players are written on, or else
 * the first of its kind: an export lists matches as they were played, which need not be the card's order.
 */
export function lineNumbers(
  season: Season,
  fixture: Fixture,
  rows: readonly LineRow[],
  given: (number | undefined)[],
): number[] {
  if (!given.includes(undefined)) return given as number[];
  const written = fixtureResult(season, fixture).lines;
  const rules = cardOf(season, fixture)?.lines ?? [];
  const numbers = [...given];
  const place = (linesFor: (row: LineRow) => number[]): void =>
    rows.forEach((row, index) => (numbers[index] ??= linesFor(row).find((line) => !numbers.includes(line))));
  const isOfGame = (row: LineRow, game: GameFormat | null): boolean =>
    !row.game || !game || formatKey(row.game) === formatKey(game);
  const peopleOn = (sides: string[][], find: typeof findPerson): string =>
    sides.map((side) => side.map((each) => find(season, each)?.id).sort()).join(' ');

  place((row) =>
    written
      .filter(
        ({ game, sides }) =>
          isOfGame(row, game) && peopleOn(sides, personById) === peopleOn(row.sides, findPerson),
      )
      .map(({ line }) => line),
  );
  // A line whose result is only its legs holds another match, or these legs would have been known.
  const scored = written.filter(
    ({ line, legs }) => legs && !season.cardLines?.some(({ id }) => id === lineId(fixture.id, line)),
  );
  const open = (row: LineRow, lines: number[]): number[] =>
    row.played ? lines.filter((line) => !scored.some((other) => other.line === line)) : lines;
  place((row) =>
    open(
      row,
      rules.flatMap((rule, index) =>
        isOfGame(row, rule.game) && (rule.players === row.size || rule.ifLevel) ? index + 1 : [],
      ),
    ),
  );
  place((row) =>
    open(
      row,
      written.filter(({ game }) => isOfGame(row, game)).map(({ line }) => line),
    ),
  );
  // A written card that fits no line is refused by the line that it stands on.
  place((row) => (row.played || row.game ? [] : rules.map((_, index) => index + 1)));
  let last = Math.max(rules.length, ...written.map(({ line }) => line), ...numbers.map((line) => line ?? 0));
  return numbers.map((line) => line ?? ++last);
}
