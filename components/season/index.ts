// The season's screens, as the element opens them.
export { openGames } from './games.view.ts';
export { openAddPlayers, openPlayers } from './players.view.ts';
export { seasonStyles } from './season.styles.ts';
export { openSeasons } from './seasons.view.ts';
export { openStatistics } from './statistics.view.ts';
export { acceptDrops, exportSeason } from './transfer.ts';
