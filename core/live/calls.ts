// A tournament night. Each board takes its own next tie, and shows it, so no machine has to be in charge.
import type { Tie } from '../league/cups/types.ts';
import { cupsOf, cupView, tiesOf } from '../league/cups/view.ts';
import type { Season } from '../season/types.ts';
import type { Board } from './messages.ts';

type Caller = Pick<Board, 'number' | 'tie' | 'sides' | 'matchWinner'>;

/** Asked at every visit on every board, of a season that changes only with each leg. */
const known = new WeakMap<Season, { cupId?: string; ties: Tie[] }>();

/** The cup's ties that have both their sides and no result, in order of play. */
export function openTies(season: Season, cupId: string | undefined): Tie[] {
  if (!known.has(season) || known.get(season)!.cupId !== cupId) {
    const cup = cupsOf(season).find(({ id }) => id === cupId);
    const ties = cup ? tiesOf(cupView(season, cup)) : [];
    known.set(season, {
      cupId,
      ties: ties.filter(({ status }) => status === 'ready' || status === 'started'),
    });
  }
  return known.get(season)!.ties;
}

/** A finished match stays on show for a while, on a board that is free. */
export const isInPlay = ({ sides, matchWinner }: Pick<Board, 'sides' | 'matchWinner'>): boolean =>
  sides.length > 0 && matchWinner === null;

const entrantsOf = ({ sides }: Tie): string[] => sides.flatMap((side) => side?.ids ?? []);

/** Whether none of its players is wanted on these boards, as in a group they might be. */
function isFree(tie: Tie, ties: readonly Tie[], boards: readonly Caller[]): boolean {
  const taken = ties.filter(({ id }) => boards.some((board) => board.tie === id));
  return !taken.flatMap(entrantsOf).some((id) => entrantsOf(tie).includes(id));
}

/** The ties that no board has, in the order that they will be called. */
export const waitingTies = (ties: readonly Tie[], boards: readonly Caller[]): Tie[] =>
  ties.filter((tie) => tie.status === 'ready' && !boards.some((board) => board.tie === tie.id));

/**
 * The tie for a board that is between matches. It keeps the one that it has called, unless a board in play or of a
 * lower number has called those players too. A started tie belongs to the board that has it in hand, even offline.
 */
export function callFor(own: Caller, others: readonly Caller[], ties: readonly Tie[]): Tie | undefined {
  const called = ties.find(({ id }) => id === own.tie);
  const stronger = others.filter((other) => isInPlay(other) || other.number < own.number);
  if (called && isFree(called, ties, stronger)) return called;
  const started = ties.filter(({ status }) => status === 'started').map(({ id }) => ({ ...own, tie: id }));
  return waitingTies(ties, others).find((tie) => isFree(tie, ties, [...others, ...started]));
}
