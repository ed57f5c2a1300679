// The score of a row, from one cell or two.
import type { Score } from '../../league/types.ts';
import { kindOfCell, scoreIn, scoresIn } from '../columns/cell-kinds.ts';
import type { Column, Fields } from '../columns/names.ts';
import { importRefusal } from '../refusal.ts';

export const SCORE_COLUMNS: Column[] = ['score', 'score_1', 'score_2'];

const MOST_LEGS = 50;
const NOT_PLAYED = /^(p|pp|p ?[-–] ?p|postponed|tb[acd]|reporté|verlegt)$/i;

const isUnplayed = (text = ''): boolean => kindOfCell(text) === 'empty' || NOT_PLAYED.test(text);

/** Gives `undefined` for a row with no score yet. */
export function readScore({ score, score_1, score_2 }: Fields): Score | undefined {
  if (!isUnplayed(score_1) || !isUnplayed(score_2)) {
    const [first, second] = [score_1, score_2].map((text = '') => scoreIn(text));
    if (first !== undefined && second !== undefined) return [first, second];
    throw importRefusal('notAScore', { text: `${score_1 ?? ''}-${score_2 ?? ''}` });
  }
  if (!score || isUnplayed(score)) return undefined;
  const found = scoresIn(score);
  if (found) return found;
  const wasDate = kindOfCell(score) === 'date' || /^\d{5}$|^\p{L}{3}[- ]\d+$/u.test(score);
  throw importRefusal(wasDate ? 'scoreAsDate' : 'notAScore', { text: score });
}

export function readLegsWon(fields: Fields): Score | undefined {
  const score = readScore(fields);
  if (score?.some((legs) => !Number.isInteger(legs) || legs > MOST_LEGS))
    throw importRefusal('notLegs', { text: score.join('-'), most: MOST_LEGS });
  return score;
}
