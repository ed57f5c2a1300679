// Legs of cricket between two ways of aiming, through the throw model.
import { middleOf, spotOf } from '../../../../core/darts/coach/aims.ts';
import { throwAt } from '../../../../core/darts/coach/opponent.ts';
import { cricket, CRICKET_NUMBERS } from '../../../../core/darts/cricket/kind.ts';
import { STANDARD_CRICKET } from '../../../../core/darts/game-format.ts';

const bedOf = (index) => (index === 6 ? 'DB' : `T${CRICKET_NUMBERS[index]}`);

/** Closes each number in turn, and scores only when nothing is left to close. */
export function fromTwentyDown({ scores, thrower }) {
  const open = scores[thrower].marks.findIndex((marks) => marks < 3);
  return bedOf(open < 0 ? scores[1 - thrower].marks.findIndex((marks) => marks < 3) : open);
}

/** The same, but it scores whenever it is behind and can. */
export function scoringWhenBehind(position) {
  const [own, other] = [position.thrower, 1 - position.thrower].map((side) => position.scores[side]);
  const owned = own.marks.findIndex((marks, index) => marks === 3 && other.marks[index] < 3);
  return own.points < other.points && owned >= 0 ? bedOf(owned) : fromTwentyDown(position);
}

/** Each player is `{ aim, sigma }`, and they take turns to start. Gives the first one's share of wins and marks a round. */
export function playLegs(players, legs, random, format = STANDARD_CRICKET) {
  let [wins, marks, darts] = [0, 0, 0];
  for (let leg = 0; leg < legs; leg++) {
    let scores = players.map(() => cricket.startingScore(format));
    let winner = null;
    for (let dart = 3 * (leg % players.length); winner === null; dart++) {
      const thrower = Math.floor(dart / 3) % players.length;
      const position = { format, scores, thrower };
      const { aim, sigma } = players[thrower];
      const landing = throwAt(spotOf(middleOf(aim(position, sigma))), sigma, random);
      const outcome = cricket.playVisit(position, [landing.dart]);
      ({ scores, winner } = outcome);
      if (thrower === 0) [marks, darts] = [marks + outcome.points, darts + 1];
    }
    if (winner === 0) wins++;
  }
  return { wins: wins / legs, mpr: (3 * marks) / darts };
}
