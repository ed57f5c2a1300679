import type { DartsMatch } from './games.ts';

/** A change to what is on the board. A move is told before its leg is recorded, while the old records still stand. */
export type BoardEvent =
  | { type: 'move'; before: DartsMatch; match: DartsMatch }
  | { type: 'rewind'; reopensLeg: boolean }
  | { type: 'start' | 'nextLeg' | 'stop' | 'resume' };

export type SessionEvent =
  | BoardEvent
  | { type: 'choice' | 'legEnd' | 'notRecorded' | 'notReopened' }
  /** Its legs are in the season by now. */
  | { type: 'matchEnd'; match: DartsMatch }
  | { type: 'recordedTwice'; isSo: boolean };

export const changesBoard = (event: SessionEvent): event is BoardEvent =>
  ['move', 'rewind', 'start', 'nextLeg', 'stop', 'resume'].includes(event.type);
