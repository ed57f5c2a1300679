import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cardAt, currentOffers, play } from '../../../core/yahtzee/game.ts';
import { scoreRoll } from '../../../core/yahtzee/index.ts';
import { diceOf, keyedIn } from './games.js';

const EXAMPLES = {
  classic: `45441 fours 12, 65455 threeOfAKind 25, 36333 fourOfAKind 18, 14144 fullHouse 25, 32543 smallStraight 30,
    41532 largeStraight 40, 22222 yahtzee 50, 22222 fullHouse 25, 11225 chance 11, 12356 smallStraight 0,
    12456 smallStraight 0, 12334 smallStraight 30, 13456 smallStraight 30, 33356 threeOfAKind 20,
    33356 fourOfAKind 0, 44442 fullHouse 0, 13456 largeStraight 0, 22221 yahtzee 0`,
  official: '22222 fullHouse 0, 22233 fullHouse 25, 23456 smallStraight 30',
  'free-joker': '22222 fullHouse 0, 22222 fourOfAKind 10',
  yatzy: `33356 threeOfAKind 9, 44442 twoPairs 0, 33555 onePair 10, 33555 twoPairs 16, 33555 fullHouse 21,
    66666 fullHouse 0, 66666 fourOfAKind 24, 12345 smallStraight 15, 23456 smallStraight 0, 12344 smallStraight 0,
    23456 largeStraight 20, 12345 largeStraight 0, 11111 yahtzee 50, 12346 onePair 0`,
};

describe('a roll on an empty card', () => {
  for (const [rules, examples] of Object.entries(EXAMPLES))
    it(`scores by the ${rules} rules`, () => {
      for (const example of examples.split(/,\s+/)) {
        const [dice, row, points] = example.split(' ');
        assert.equal(scoreRoll(diceOf(dice), row, rules), Number(points), example);
      }
    });

  it('is classic unless said otherwise', () => assert.equal(scoreRoll(diceOf('22222'), 'fullHouse'), 25));

  it('is refused with the reason', () => {
    for (const dice of [
      [0, 1, 2, 3, 4],
      [7, 1, 2, 3, 4],
      [1, 2, 3, 4],
      [1, 2, 3, 4, 1.5],
      '12345',
      Array(5),
      null,
    ])
      assert.throws(() => scoreRoll(dice, 'chance'), /five whole numbers from 1 to 6/);
    assert.throws(() => scoreRoll(diceOf('11223'), 'twoPairs'), /"twoPairs" is not a row.*Use: ones/);
    assert.throws(() => scoreRoll(diceOf('11223'), 'ones', 'toString'), /not a rule set. Use: classic/);
  });
});

const offers = (game) => Object.fromEntries(currentOffers(game).map(({ row, points }) => [row, points]));
const LOWER = ['threeOfAKind', 'fourOfAKind', 'fullHouse', 'smallStraight', 'largeStraight', 'chance'];

describe('a further Yahtzee', () => {
  it('is forced into its upper row, and earns nothing after a zero', () => {
    const game = keyedIn('official', '12346 yahtzee 44444');
    assert.deepEqual(offers(game), { fours: 20 });
    assert.equal(play(game, { score: 'chance' }).code, 'jokerForbids');
    assert.equal(cardAt(play(game, { score: 'fours' })).total, 20);
  });

  it('then pays in full in any lower row, with 100 after a 50', () => {
    const game = keyedIn('official', '11111 yahtzee 12346 fours 44444');
    assert.deepEqual(Object.keys(offers(game)), LOWER);
    assert.deepEqual(Object.values(offers(game)), [20, 20, 25, 30, 40, 20]);
    assert.equal(cardAt(play(game, { score: 'largeStraight' })).total, 50 + 4 + 40 + 100);
  });

  it('is a zero in an upper row only when no lower row is left', () => {
    const game = keyedIn('official', `11111 yahtzee 12346 fours 12356 ${LOWER.join(' 12356 ')} 44444`);
    assert.deepEqual(offers(game), { ones: 0, twos: 0, threes: 0, fives: 0, sixes: 0 });
    assert.equal(cardAt(play(game, { score: 'ones' })).yahtzeeBonus, 100);
  });

  it('goes anywhere as a free joker, in full once its upper row is filled', () => {
    const early = offers(keyedIn('free-joker', '11111 yahtzee 44444'));
    const late = offers(keyedIn('free-joker', '11111 yahtzee 12346 fours 44444'));
    assert.deepEqual([early.ones, early.fullHouse, early.largeStraight, early.fours], [0, 0, 0, 20]);
    assert.deepEqual([late.ones, late.fullHouse, late.largeStraight], [0, 25, 40]);
  });

  it('is no joker and earns no bonus under classic or yatzy', () => {
    for (const rules of ['classic', 'yatzy'])
      assert.equal(cardAt(keyedIn(rules, '11111 yahtzee 12356 fours 44444 largeStraight')).total, 50);
  });
});

it('pays the upper bonus at 63 and not at 62', () => {
  const rest = '22213 twos 33312 threes 44412 fours 55512 fives 66612 sixes';
  const bonuses = (rules) =>
    ['11234', '11123'].map((ones) => cardAt(keyedIn(rules, `${ones} ones ${rest}`)).upperBonus);
  assert.deepEqual(bonuses('classic'), [0, 35]);
  assert.deepEqual(bonuses('yatzy'), [0, 50]);
});
