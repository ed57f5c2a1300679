// A leg given by flags or at the keyboard. It is read and judged just as a spreadsheet's row is.
import { newId } from '../../core/season/context.ts';
import { addGames } from '../../core/season/edits/games.ts';
import { addPlayers } from '../../core/season/edits/players.ts';
import { gameFromResult } from '../../core/season/edits/result.ts';
import { entryById } from '../../core/season/edits/revise.ts';
import { findPerson, isSameName, personById } from '../../core/season/people.ts';
import { LEG_COLUMNS, type Cells } from '../../core/import/results/columns.ts';
import { DATE_ORDERS, type DateOrder } from '../../core/import/results/dates.ts';
import { readLeg } from '../../core/import/results/read-leg.ts';
import { resolveLeg } from '../../core/import/results/resolve-leg.ts';
import type { EditContext, Result, Season } from '../../core/season/types.ts';
import type { Change } from '../changes/change.ts';
import { describeLeg, lookalikeWarnings } from '../describe.ts';
import { findPlayer } from '../find-player.ts';

export interface LegOptions {
  dateOrder?: DateOrder;
  addPlayers?: boolean;
}

export const DATE_ORDER = { choices: DATE_ORDERS, describe: 'How to read a date such as 7/9/2025' } as const;
export const ADD_PLAYERS = {
  type: 'boolean',
  describe: 'Add the players that the season does not have',
} as const;

const flagOf = (column: string): string => column.replace('_', '-');

/** A flag for each column: `--winner-high` for `winner_high`. */
export const COLUMN_FLAGS = Object.fromEntries(
  LEG_COLUMNS.map(({ name, holds }) => [
    flagOf(name),
    { type: 'string', describe: holds, group: 'The leg:' } as const,
  ]),
);

export function cellsFromFlags(args: Record<string, unknown>): Cells {
  const cells: Cells = {};
  for (const { name } of LEG_COLUMNS) {
    const text = args[flagOf(name)];
    if (typeof text === 'string') cells[name] = text.trim();
  }
  if (cells.dud === '') cells.dud = 'yes';
  return cells;
}

/** The result, and the season with any players that it brings. */
export function resultFromCells(
  before: Season,
  cells: Cells,
  options: LegOptions,
  context: EditContext,
): { season: Season; result: Result; newcomers: string[] } {
  const leg = readLeg(cells, options.dateOrder);
  const newcomers = (options.addPlayers ? [...leg.winner, ...leg.loser] : [])
    .filter((name) => findPerson(before, name)?.removed !== false)
    .filter((name, index, names) => names.findIndex((other) => isSameName(name, other)) === index);
  const season = newcomers.length ? addPlayers(before, newcomers, context) : before;
  return {
    season,
    newcomers,
    result: resolveLeg(season, leg, (name) => findPlayer(season, name).id, context.now),
  };
}

export function addLeg(before: Season, cells: Cells, options: LegOptions, context: EditContext): Change {
  const { season: withPlayers, result, newcomers } = resultFromCells(before, cells, options, context);
  const id = newId(context.random);
  const season = addGames(withPlayers, [gameFromResult(withPlayers, { ...result, id })], context);
  const offTheLists = [...result.winner, ...result.loser]
    .map((player) => personById(season, player)!)
    .filter(({ removed }) => removed)
    .map(({ name }) => `${name} is off the lists. To put them back: dartmgr player restore "${name}"`);
  return {
    season,
    summary: `Added ${describeLeg(season, entryById(season.games, id))}.`,
    details: newcomers.map((name) => `Added the player ${name}.`),
    warnings: [...offTheLists, ...lookalikeWarnings(before, newcomers)],
  };
}
