// The season for other programs: read and write its file, edit and merge it, and derive its statistics.
export { editContext } from './context.ts';
export { explain } from './explain.ts';
export { addGames, removeGames } from './games.ts';
export { liveGames } from './live-games.ts';
export { adoptOrigin, mergeSeasons, type Conflict, type MergeReport } from './merge.ts';
export { parseSeason } from './parse.ts';
export { findPerson, peopleOf } from './people.ts';
export { addPlayers, removePlayer, renamePlayer } from './players.ts';
export { Refusal, type RefusalCode } from './refusal.ts';
export { correctResult, gameFromResult } from './result.ts';
export { serialiseSeason } from './serialise.ts';
export { changeSettings, createSeason } from './settings.ts';
export { seasonStatistics } from './statistics/statistics.ts';
export type { Mark, Standing, Statistics, StatisticsOptions } from './statistics/types.ts';
export type { EditContext, Game, NewGame, Person, Player, Result, Season, Side } from './types.ts';
