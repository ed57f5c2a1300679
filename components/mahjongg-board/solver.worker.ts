import { lastWinnable, reshuffle, solve } from '../../core/mahjongg/advice.ts';
import { findDeal } from '../../core/mahjongg/dealer/difficulty.ts';

const tasks = { deal: findDeal, solve, reshuffle, lastWinnable };

export default function createTasks(): typeof tasks {
  return tasks;
}
