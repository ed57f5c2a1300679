// Boards number themselves, so no machine has to be in charge. Where two have one number, the higher claim keeps it.
import type { Board } from './messages.ts';

export type Numbering = Pick<Board, 'number' | 'claim'>;
type Rival = Numbering & Pick<Board, 'device'>;

/** A number that somebody chose stands against any that was not chosen, and against an earlier choice. */
export const chosenNumber = (number: number, nowMs: number): Numbering => ({ number, claim: nowMs });

/** The lowest that no board has. It gives way to a board that had it earlier, and was only asleep. */
function freeNumber(others: readonly Rival[], nowMs: number): Numbering {
  let number = 1;
  while (others.some((other) => other.number === number)) number++;
  return { number, claim: -nowMs };
}

const displaces = (other: Rival, own: Rival): boolean =>
  other.number === own.number &&
  (other.claim === own.claim ? other.device < own.device : other.claim > own.claim);

/** The very same, if this device may keep it. */
export function numberingFor(
  device: string,
  held: Numbering | undefined,
  others: readonly Rival[],
  nowMs: number,
): Numbering {
  const mayKeep = held && !others.some((other) => displaces(other, { ...held, device }));
  return mayKeep ? held : freeNumber(others, nowMs);
}
