// What each row needs and pays, in words and by example.
import { FACES, type Dice } from '../../core/yahtzee/dice.ts';
import type { Game } from '../../core/yahtzee/game.ts';
import { isUpper, RULES, type Row } from '../../core/yahtzee/rules.ts';
import type { Translator } from './messages/index.ts';

const LOWER_EXAMPLES = {
  onePair: '55126',
  twoPairs: '55331',
  threeOfAKind: '44426',
  fourOfAKind: '55552',
  fullHouse: '66622',
  smallStraight: '12346',
  largeStraight: '23456',
  yahtzee: '44444',
  chance: '65532',
};
type LowerRow = keyof typeof LOWER_EXAMPLES;

const faceOf = (row: Row): number => FACES[RULES.classic.rows.indexOf(row)];

export function exampleOf({ setup }: Game, row: Row): Dice {
  const face = faceOf(row);
  if (isUpper(row)) return [face, face, face, (face % 6) + 1, ((face + 2) % 6) + 1];
  const isOneToFive = row === 'smallStraight' && setup.rules === 'yatzy';
  return [...(isOneToFive ? '12345' : LOWER_EXAMPLES[row as LowerRow])].map(Number);
}

export const examplePoints = (game: Game, row: Row): number =>
  RULES[game.setup.rules].scorers[row]!(exampleOf(game, row));

export function needsText(t: Translator, { setup }: Game, row: Row): string {
  if (isUpper(row)) return t('upperNeeds', { face: faceOf(row) });
  if (setup.rules === 'yatzy' && row.endsWith('Straight'))
    return t('runNeeds', { run: row === 'smallStraight' ? '1–5' : '2–6' });
  return t(`${row as LowerRow}Needs`);
}

export function paysText(t: Translator, game: Game, row: Row): string {
  const isYatzy = game.setup.rules === 'yatzy';
  if (isUpper(row)) return t('paysEach', { face: faceOf(row) });
  if (row === 'chance' || row === (isYatzy && 'fullHouse')) return t('paysAll');
  if (/Pair|Kind/.test(row)) return t(isYatzy ? 'paysThose' : 'paysAll');
  return t('paysFixed', { points: examplePoints(game, row) });
}
