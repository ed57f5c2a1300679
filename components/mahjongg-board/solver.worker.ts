import { reshuffle, solve } from '../../core/mahjongg/advice.ts';
import { findDeal, judgeLayout } from '../../core/mahjongg/dealer/difficulty.ts';
import { findPuzzle } from '../../core/mahjongg/puzzle.ts';
import { reviewLoss } from '../../core/mahjongg/review.ts';

const tasks = { deal: findDeal, solve, reshuffle, reviewLoss, findPuzzle, judgeLayout };

export default function createTasks(): typeof tasks {
  return tasks;
}
