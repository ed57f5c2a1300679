// What the darts elements share of a season: its store, its screens, and what those need to be opened.
export { exportSeason } from './files/export.ts';
export { acceptDrops } from './files/import.ts';
export type { FormContext } from './forms/context.ts';
export type { SeasonContext } from './screens/context.ts';
export { openGames } from './screens/games.view.ts';
export { openPlayerPage } from './screens/player-page.view.ts';
export { openAddPlayers, openPlayers } from './screens/players.view.ts';
export { seasonStyles } from './screens/screens.styles.ts';
export { openSeasons } from './screens/seasons.view.ts';
export { openStatistics } from './screens/statistics.view.ts';
export { contextNow } from './store/clock.ts';
export { SeasonStore, type Edit } from './store/season-store.ts';
export { watchSeasons } from './watch.ts';
