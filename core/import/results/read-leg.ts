// One row's cells, as a result that still has names in place of players.
import type { Format } from '../../darts/x01/format.ts';
import { plainForm } from '../../season/likeness/suggest.ts';
import { isSameName } from '../../season/people.ts';
import type { Result, Role } from '../../season/types.ts';
import { importRefusal } from '../refusal.ts';
import type { Cells, ColumnName } from './columns.ts';
import { readDate, type DateOrder } from './dates.ts';
import { columnOf } from './headers.ts';
import { isBlank, readChoice, readNumber, readYesNo, refuseFormulaErrors } from './values.ts';
import { readVisits } from './visit-text.ts';

export interface WrittenLeg extends Omit<Result, 'format'> {
  /** Names. */
  winner: string[];
  loser: string[];
  /** What is left out is the season's own. */
  format: Partial<Format>;
}

export const FIGURE_COLUMNS = {
  darts: 'darts',
  checkout: 'checkout',
  winner_high: 'winnerHigh',
  loser_high: 'loserHigh',
  loser_left: 'loserLeft',
  winner_left: 'winnerLeft',
  loser_darts: 'loserDarts',
  winner_start: 'winnerStart',
  loser_start: 'loserStart',
} as const satisfies Partial<Record<ColumnName, keyof Result>>;

/** Turns `1`, `2`, `Player 1` or `Home` into the name in that column. */
export function nameMeant(text: string, { player_1 = '', player_2 = '' }: Cells): string {
  if (!player_1 || !player_2) return text;
  const named = [player_1, player_2].find((name) => isSameName(name, text));
  if (named) return named;
  const column = columnOf(text) ?? columnOf(`player ${text}`);
  return column === 'player_1' ? player_1 : column === 'player_2' ? player_2 : text;
}

function requireName(role: Role, name = ''): string {
  if (/^[-–—?\s\p{Cc}]*$/u.test(name)) throw importRefusal('missingName', { role });
  if (name.includes('\n')) throw importRefusal('nameOverLines', { role });
  return name;
}

/** In the two-player form, the loser is whichever did not win. */
function loserOf(winner: string, cells: Cells): string | undefined {
  const { loser, player_1, player_2 } = cells;
  if (loser || !player_1 || !player_2) return loser && nameMeant(loser, cells);
  if (isSameName(winner, player_1)) return player_2;
  if (isSameName(winner, player_2)) return player_1;
  throw importRefusal('winnerDidNotPlay', { winner, first: player_1, second: player_2 });
}

function firstOf(text: string, winners: string[], losers: string[]): Role {
  if (winners.some((name) => isSameName(name, text))) return 'winner';
  if (losers.some((name) => isSameName(name, text))) return 'loser';
  if (/^w(inner)?$/.test(plainForm(text))) return 'winner';
  if (/^l(oser)?$/.test(plainForm(text))) return 'loser';
  throw importRefusal('firstDidNotPlay', { text, winner: winners[0], loser: losers[0] });
}

/** Whoever throws first and wins has one visit more. Where the visits fit the other starter, `first` is at fault. */
function refuseWrongFirst({ first, dud, winner, loser, winnerVisits, loserVisits }: WrittenLeg): void {
  if (!first || dud || !winnerVisits || !loserVisits) return;
  const [won, lost] = [winnerVisits.length, loserVisits.length];
  if (won - lost !== (first === 'winner' ? 0 : 1)) return;
  const [named, other] = first === 'winner' ? [winner, loser] : [loser, winner];
  throw importRefusal('wrongFirst', { named: named[0], other: other[0], won, lost });
}

/** Throws a `Refusal` for the first cell that cannot be read. Whether the figures can be true is judged later. */
export function readLeg(cells: Cells, dateOrder?: DateOrder): WrittenLeg {
  refuseFormulaErrors(cells);
  const read = <Value>(
    column: ColumnName,
    as: (column: ColumnName, text: string) => Value,
  ): Value | undefined => {
    const text = cells[column];
    return text === undefined || isBlank(text) ? undefined : as(column, text);
  };
  const choice = <Word extends string>(column: ColumnName, ...words: Word[]): Word | undefined =>
    read(column, (_, text) => readChoice(column, text, words));
  const text = (column: ColumnName): string | undefined => read(column, (_, written) => written);
  const withPartner = (role: Role, name: string): string[] => {
    const partner = text(`${role}_partner`);
    return partner ? [name, requireName(role, partner)] : [name];
  };

  const winner = withPartner('winner', nameMeant(requireName('winner', cells.winner), cells));
  const loser = withPartner('loser', requireName('loser', loserOf(winner[0], cells)));
  const clock = text('time')?.replace(/^(\d\d?)\.(\d\d)$/, '$1:$2') ?? '';
  const match = text('match');
  const leg: WrittenLeg = {
    id: text('id'),
    played: read('date', (_, date) => readDate(`${date} ${clock}`.trim(), dateOrder)),
    winner,
    loser,
    first: read('first', (_, name) => firstOf(nameMeant(name, cells), winner, loser)),
    winnerVisits: readVisits(text('winner_visits') ?? ''),
    loserVisits: readVisits(text('loser_visits') ?? ''),
    dud: read('dud', readYesNo) || undefined,
    format: {
      start: read('start', readNumber),
      in: choice('in', 'straight', 'double'),
      out: choice('out', 'straight', 'double', 'master'),
    },
    limit: /^none$/i.test(cells.limit ?? '') ? null : read('limit', readNumber),
    counts: choice('counts', 'all', 'wins', 'nothing'),
    match: match
      ? {
          id: match,
          legs: read('match_legs', readNumber),
          sets: read('match_sets', readNumber),
          allLegs: read('match_all_legs', readNumber),
          unordered: read('unordered', readYesNo) || undefined,
        }
      : undefined,
  };
  for (const [column, field] of Object.entries(FIGURE_COLUMNS))
    leg[field] = read(column as ColumnName, readNumber);
  if (leg.match?.legs === 0 || leg.match?.sets === 0 || leg.match?.allLegs === 0)
    throw importRefusal('emptyMatch');
  if (leg.dud && leg.checkout === 0) leg.checkout = undefined;
  refuseWrongFirst(leg);
  return leg;
}
