export { Coach, type Opponent, type Turn } from './coach.ts';
export { ComputerPlayer } from './computer-player.ts';
export { coachStyles } from './player.view.ts';
