// The season for other programs: read and write its file, add players and results, merge, and derive its statistics.
export { editContext } from './context.ts';
export { explain } from './explain.ts';
export { addGames } from './games.ts';
export { liveGames } from './live-games.ts';
export { mergeSeasons, type MergeReport } from './merge.ts';
export { parseSeason } from './parse.ts';
export { findPerson, personById } from './people.ts';
export { addPlayers } from './players.ts';
export { Refusal } from './refusal.ts';
export { gameFromResult } from './result.ts';
export { serialiseSeason } from './serialise.ts';
export { createSeason } from './settings.ts';
export { seasonStatistics } from './statistics/statistics.ts';
export type { Statistics, StatisticsOptions } from './statistics/types.ts';
export type { Game, Result, Season } from './types.ts';
