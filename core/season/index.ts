// The season for other programs: read and write its file, add players and results, merge, and derive its statistics.
export { editContext } from './context.ts';
export { explain } from './explain.ts';
export { addGames, addLegs } from './edits/games.ts';
export { allLegs, liveGames } from './live-games.ts';
export { mergeSeasons, type MergeReport } from './merge/merge.ts';
export { parseSeason } from './file/parse.ts';
export { findPerson, personById } from './people.ts';
export { addPlayers } from './edits/players.ts';
export { Refusal } from './refusal.ts';
export { gameFromResult } from './edits/result.ts';
export { serialiseSeason } from './file/serialise.ts';
export { createSeason } from './edits/settings.ts';
export { seasonStatistics } from './statistics/statistics.ts';
export type { Statistics, StatisticsOptions } from './statistics/types.ts';
export type { Game, LegRecord, Result, Season } from './types.ts';
