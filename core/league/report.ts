import { isSameName } from '../season/people.ts';
import type { Season } from '../season/types.ts';
import { playerFigures } from './players/figures.ts';
import type { FigureOptions, PlayerFigures } from './players/types.ts';
import { leagueTables } from './table.ts';

export interface LeagueReport {
  /** None in a season with no teams. */
  tables: ReturnType<typeof leagueTables>;
  players: PlayerFigures[];
}

/** The `league` part of `report --json`. */
export function leagueReport(season: Season, options: Omit<FigureOptions, 'since'> = {}): LeagueReport {
  const { asOf, division, label, minimum } = options;
  return {
    tables: leagueTables(season, { asOf }).filter(
      (table) => !division || isSameName(table.division ?? '', division),
    ),
    players: playerFigures(season, { asOf, division, label, minimum }),
  };
}
