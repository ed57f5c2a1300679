export { Coach } from './coach.ts';
export { openCoach, opponentItem } from './menus.ts';
export { coachStyles } from './player.view.ts';
