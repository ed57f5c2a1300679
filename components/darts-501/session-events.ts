import type { DartsMatch } from './games.ts';

/** A change to what is on the board. A move is told before its leg is recorded, while the old records still stand. */
export type BoardEvent =
  | { type: 'move'; before: DartsMatch; match: DartsMatch }
  | { type: 'rewind'; reopensLeg: boolean }
  | { type: 'start' | 'nextLeg' | 'stop' | 'resume' };

/** A fault in how legs stand in the season. */
export type RecordEvent = { type: 'notRecorded' } | { type: 'recordedTwice'; isSo: boolean };

export type SessionEvent = BoardEvent | RecordEvent | { type: 'choice' | 'legEnd' | 'notReopened' };

export const changesBoard = (event: SessionEvent): event is BoardEvent =>
  ['move', 'rewind', 'start', 'nextLeg', 'stop', 'resume'].includes(event.type);
