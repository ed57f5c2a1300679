import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Refusal } from '../../../core/refusal.ts';
import {
  canTakeBack,
  cardAt,
  isOver,
  play,
  playMoves,
  currentSeat,
  startGame,
  takeBack,
  winnersOf,
} from '../../../core/yahtzee/game.ts';
import { linkHash, readLink } from '../../../core/yahtzee/link.ts';
import { RULE_SETS, RULES } from '../../../core/yahtzee/rules.ts';
import { readPlayers } from '../../../core/yahtzee/setup.ts';
import { diceOf, keyedIn, setupOf } from './games.js';

const roll = { roll: true };
const after = (moves, changes) => playMoves(setupOf(changes), moves);

describe('a turn', () => {
  it('keeps held dice, lets them go again, and has three rolls', () => {
    const first = after([roll, { hold: [0, 3] }]);
    const second = play(first, roll);
    assert.deepEqual([second.dice[0], second.dice[3]], [first.dice[0], first.dice[3]]);
    const third = play(play(second, { hold: [] }), roll);
    assert.deepEqual(third.dice, after([roll, roll, roll]).dice);
    assert.equal(play(third, roll).code, 'noRollsLeft');
  });

  it('refuses what cannot be done', () => {
    assert.equal(play(after([]), { score: 'ones' }).code, 'rollFirst');
    assert.equal(play(after([]), { hold: [0] }).code, 'rollFirst');
    assert.equal(play(after([roll, { hold: [0, 1, 2, 3, 4] }]), roll).code, 'allHeld');
    assert.equal(play(after([roll, { score: 'ones' }, roll]), { score: 'ones' }).code, 'rowNotOpen');
    assert.equal(play(after([roll]), { score: 'onePair' }).code, 'rowNotOpen');
  });

  it('refuses a die keyed in as 0 or 7, and a held die that changes', () => {
    for (const dice of ['12340', '12347', '1234'])
      assert.equal(play(after([]), { dice: diceOf(dice) }).code, 'badDice');
    const held = play(keyedIn('classic', '12345'), { hold: [0] });
    assert.equal(play(held, { dice: diceOf('22345') }).code, 'badDice');
  });

  it('leaves its dice sorted in the row, and passes to the next seat', () => {
    const game = after([{ dice: diceOf('45441') }, { score: 'fours' }], { players: readPlayers('Ann,Bob') });
    assert.deepEqual(cardAt(game, 0).turns, [{ row: 'fours', points: 12, bonus: 0, dice: diceOf('14445') }]);
    assert.deepEqual([currentSeat(game), cardAt(game, 1).total], [1, 0]);
  });
});

describe('taking back', () => {
  it('undoes a row until the next roll, and never a roll', () => {
    const before = after([roll, { hold: [1] }]);
    const scored = play(before, { score: 'chance' });
    assert.deepEqual(takeBack(scored), before);
    assert.deepEqual([before, play(scored, roll), after([])].map(canTakeBack), [false, false, false]);
  });

  it('gives no second try at the dice', () => {
    const next = (moves) => after([...moves, roll]).dice;
    assert.deepEqual(next([roll, { score: 'ones' }]), next([roll, { hold: [2] }, roll, { score: 'chance' }]));
  });

  it('leaves a computer’s row alone', () =>
    assert.equal(
      canTakeBack(after([roll, { score: 'ones' }], { players: readPlayers('Robo:expert,Ann') })),
      false,
    ));

  it('undoes a roll that was keyed in', () =>
    assert.deepEqual(takeBack(keyedIn('classic', '12345 66666')), keyedIn('classic', '12345')));
});

describe('the dice', () => {
  it('are the same for a seed for ever', () => {
    const moves = [roll, roll, roll, { score: 'ones' }, roll];
    const seen = [1, 2, 3, 5].map((count) => after(moves.slice(0, count), { seed: 20261225 }).dice.join(''));
    assert.deepEqual(seen, ['61462', '54435', '16121', '22516']);
  });

  it('are fair, and unrelated to their neighbours in place, roll, seat and seed', () => {
    const GAMES = 7200;
    const players = readPlayers('Ann,Bob');
    const games = Array.from({ length: GAMES + 1 }, (_, seed) =>
      [[roll], [roll, roll], [roll, { score: 'ones' }, roll]].map(
        (moves) => after(moves, { seed, players }).dice,
      ),
    );
    const pairings = [
      ...[0, 1, 2, 3].map((place) => (at) => games[at][0].slice(place, place + 2)),
      (at) => [games[at][0][0], games[at][1][0]],
      (at) => [games[at][0][0], games[at][2][0]],
      (at) => [games[at][0][0], games[at + 1][0][0]],
    ];
    for (const pairAt of pairings) {
      const counts = Array(36).fill(0);
      for (let at = 0; at < GAMES; at++) counts[6 * pairAt(at)[0] + pairAt(at)[1] - 7]++;
      const chiSquared = counts.reduce((sum, count) => sum + (count - GAMES / 36) ** 2 / (GAMES / 36), 0);
      // Fair dice exceed this once in a thousand, at 35 degrees of freedom.
      assert.ok(chiSquared < 66.6, `χ² = ${chiSquared}`);
    }
  });
});

it('any game follows from its moves, and ends when every card is full', () => {
  const moves = fc.oneof(
    fc.constant(roll),
    fc.record({ hold: fc.subarray([0, 1, 2, 3, 4]) }),
    fc.record({ score: fc.constantFrom(...RULES.yatzy.rows) }),
  );
  const property = fc.property(
    fc.constantFrom(...RULE_SETS),
    fc.nat(),
    fc.infiniteStream(moves),
    (rules, seed, stream) => {
      let game = startGame(setupOf({ rules, seed, players: readPlayers('Ann,Bob') }));
      for (const move of stream) {
        const next = play(game, move);
        if (next.code === 'gameOver') break;
        if (!(next instanceof Refusal)) game = next;
      }
      assert.ok(isOver(game));
      assert.deepEqual([cardAt(game, 0).open, cardAt(game, 1).open], [[], []]);
      assert.deepEqual(playMoves(game.setup, game.moves), game);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('is won by the highest totals, once it is over', () => {
  const players = readPlayers('Ann,Bob,Cy');
  const moves = RULES.classic.rows.flatMap((score) =>
    ['66666', '12246', '66666'].flatMap((dice) => [{ dice: diceOf(dice) }, { score }]),
  );
  assert.deepEqual(winnersOf(after(moves, { players })), [0, 2]);
  assert.deepEqual(winnersOf(after(moves.slice(0, -1), { players })), []);
});

it('reads a list of players', () => {
  assert.deepEqual(readPlayers(' Ann , ,Robo: expert'), [{ name: 'Ann' }, { name: 'Robo', level: 'expert' }]);
  const valid = ['a,b,c,d,e,f', 'a,b,c,d,e,f,g', ',', 'Robo:genius'].map((text) => !!readPlayers(text));
  assert.deepEqual(valid, [true, false, false, false]);
});

it('reads its own links, and tells a bad one from somebody else’s', () => {
  const link = { rules: 'free-joker', seed: 20261225 };
  assert.equal(linkHash(link), '#yahtzee=1.free-joker.20261225');
  assert.deepEqual(readLink(linkHash(link)), link);
  for (const bad of [
    '2.classic.5',
    '1.poker.5',
    '1.classic.-5',
    '1.classic.4294967296',
    '1.classic',
    '1.classic.5.5',
    '',
  ])
    assert.throws(() => readLink(`#yahtzee=${bad}`), { code: 'badLink' }, bad);
  assert.equal(readLink('#contents'), undefined);
});
