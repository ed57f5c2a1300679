// Seeded play of every game for one to eight sides, with rewinds, corrections and reloads, into a season.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { DARTS } from '../../../core/darts/board.ts';
import { cricketTarget } from '../../../core/darts/cricket/target.ts';
import { formatKey, gameNameOf } from '../../../core/darts/game-format.ts';
import { anyGame } from '../../../core/darts/kinds.ts';
import * as matches from '../../../core/darts/match.ts';
import * as moves from '../../../core/darts/moves.ts';
import { bobs27Target } from '../../../core/darts/practice/bobs27.ts';
import { clockTarget } from '../../../core/darts/practice/clock.ts';
import { matchSchema, toStoredMatch } from '../../../core/darts/stored-match.ts';
import { usualTarget } from '../../../core/darts/coach/usual-aim.ts';
import { randomBelow, seededRandom } from '../../../core/random.ts';
import { Refusal } from '../../../core/refusal.ts';
import { allLegs, parseSeason, serialiseSeason } from '../../../core/season/index.ts';
import { recordMatch, withLegId } from '../../../core/season/record-match.ts';
import { replayLeg } from '../../../core/season/statistics/replay.ts';
import { context, league } from '../season/league.js';

const FORMATS = [
  { start: 170, in: 'straight', out: 'double' },
  ...['standard', 'cutThroat', 'noScore'].map((scoring) => ({ game: 'cricket', scoring })),
  ...[false, true].map((doubles) => ({ game: 'clock', doubles })),
  { game: 'bobs27' },
  { game: '121', attempts: 3 },
];
/** Sides, and players a side. */
const LINE_UPS = [
  [1, 1],
  [2, 1],
  [2, 4],
  [3, 2],
  [8, 1],
];
const empty = league(...'ABCDEFGH');

/** A dart that helps, so that legs end. */
function goodDart(match) {
  const { format } = match;
  const { thrower, scores: before } = matches.currentScore(anyGame, match);
  const { scores } = moves.afterDarts(anyGame, match, match.visitSoFar);
  const game = gameNameOf(format);
  if (game === 'cricket') return cricketTarget({ format, scores, thrower }, 10);
  if (game === 'clock') return clockTarget(format, scores[thrower]);
  return game === 'bobs27'
    ? bobs27Target(before[thrower])
    : usualTarget(scores[thrower].remaining, 3, 'double');
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

function nextMove(match, random) {
  const pick = (items) => items[randomBelow(random, items.length)];
  const leg = matches.currentLeg(match);
  const chance = random();
  if (chance < 0.02) return moves.rewind(anyGame, match);
  if (chance < 0.06) return moves.rewindDart(anyGame, match);
  if (matches.isSettled(leg)) return matches.nextLeg(match, null);
  if (chance < 0.08 && leg.visits.length)
    return moves.correctVisit(anyGame, match, randomBelow(random, leg.visits.length), [pick(DARTS)]);
  if (matches.currentScore(anyGame, match).winner !== null)
    return moves.settleWin(anyGame, match, pick(moves.finishDartChoices(anyGame, match)));
  if (chance < 0.12) return moves.enterVisit(anyGame, match, match.visitSoFar);
  const after = moves.throwDart(anyGame, match, chance < 0.25 ? pick([...DARTS, 'miss']) : goodDart(match));
  assert.deepEqual(
    asJson(moves.rewindDart(anyGame, after)),
    asJson(match),
    'a dart taken back leaves no trace',
  );
  return after;
}

for (const [seed, format] of FORMATS.entries())
  test(`${formatKey(format)}: the season ends with just the legs that the board has`, () => {
    for (const [sideCount, size] of LINE_UPS) {
      const random = seededRandom(seed, sideCount, size);
      const sides = Array.from({ length: sideCount }, (_, side) => ({
        players: empty.players.slice(side * size, (side + 1) * size).map(({ id }) => id),
      }));
      const target = { allLegs: sideCount > 2 ? 1 : 2 };
      let match = matches.startMatch({ id: 'm', seed, season: 's', format, sides, target }, null);
      let season = empty;
      for (let step = 0; !matches.tally(match).isOver; step++) {
        assert.ok(step < 5000, 'the match ends');
        const next = nextMove(match, random);
        if (next instanceof Refusal) continue;
        match = withLegId(anyGame, next, random);
        season = recordMatch(anyGame, season, match, context);
        if (random() > 0.05) continue;
        const reloaded = v.parse(matchSchema(anyGame), asJson(toStoredMatch(match)));
        assert.deepEqual(reloaded, asJson(match));
        match = reloaded;
      }
      const recorded = allLegs(parseSeason(serialiseSeason(season)));
      assert.deepEqual(
        recorded.map((leg) => replayLeg(anyGame, leg)),
        match.legs.map((leg) => matches.scoreOf(anyGame, match, leg)),
      );
      const fitsFirstFormat = gameNameOf(format) === 'x01' && sideCount <= 2 && size <= 2;
      assert.deepEqual(
        [season.version, season.games.length > 0],
        fitsFirstFormat ? ['1.0', true] : ['1.1', false],
      );
    }
  });
