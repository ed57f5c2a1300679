import assert from 'node:assert/strict';
import { test } from 'node:test';
import { anyGame } from '../../../core/darts/kinds.ts';
import { currentLeg, startMatch } from '../../../core/darts/match.ts';
import { enterVisit } from '../../../core/darts/moves.ts';
import { correctHits } from '../../../core/darts/practice/correct-hits.ts';

const sides = [{ players: ['ann'] }, { players: ['bob'] }];
const played = (format, visits) =>
  visits.reduce(
    (match, visit) => enterVisit(anyGame, match, visit),
    startMatch({ id: 'm', seed: 1, season: 's', format, sides }, null),
  );

test('round the clock, a corrected visit moves that side’s later hits on, and not the other’s', () => {
  const match = played({ game: 'clock', doubles: false }, [['S1'], ['S1'], ['miss', 'S2'], ['S2']]);
  const { visits } = currentLeg(correctHits(match, 0, ['S1', 'S2']));
  assert.deepEqual(visits, [['S1', 'S2'], ['S1'], ['miss', 'S3'], ['S2']]);
});

test('in Bob’s 27, a correction is refused if it puts out a side that has thrown since', () => {
  const rounds = [1, 2, 3, 4, 5, 6].flatMap((double) => [double === 5 ? ['D5'] : [], [`D${double}`]]);
  assert.equal(correctHits(played({ game: 'bobs27' }, rounds), 8, []).code, 'legOver');
});
