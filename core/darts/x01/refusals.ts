// In English, for programs and the command line. The element has its own translated sentences.
import type { Leg, Refusal } from './leg.ts';

export function explainRefusal(
  { refused, visit }: Refusal,
  leg: Pick<Leg, 'visits' | 'finishDarts'>,
): string {
  const reasons = {
    notAVisit: "a visit is a whole number, 'bust', or up to three darts such as T20, S5, DB or miss",
    outOfRange: 'a visit scores 0 to 180',
    impossibleTotal: 'three darts cannot make that total',
    impossibleOpening: 'no visit that opens with a double makes that total',
    impossibleFinish: `that cannot be checked out with ${leg.finishDarts} dart${leg.finishDarts === 1 ? '' : 's'}`,
    legOver: 'the leg was already over',
  };
  return `Visit ${visit + 1} (${String(leg.visits[visit])}): ${reasons[refused]}.`;
}
