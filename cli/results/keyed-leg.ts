// A leg given by flags or at the keyboard. It is read and judged just as a spreadsheet's row is.
import { newId } from '../../core/season/context.ts';
import { addLegs, requireLeg } from '../../core/season/edits/games.ts';
import { addPlayers } from '../../core/season/edits/players.ts';
import { findPerson, isSameName, personById } from '../../core/season/people.ts';
import type { Cells } from '../../core/import/results/columns.ts';
import { DATE_ORDERS, type DateOrder } from '../../core/import/results/dates.ts';
import { readLeg } from '../../core/import/results/read-leg.ts';
import { resolveLeg } from '../../core/import/results/resolve-leg.ts';
import type { EditContext, Result, Season } from '../../core/season/types.ts';
import type { Change } from '../changes/change.ts';
import { describeLeg, lookalikeWarnings } from '../describe.ts';
import { findPlayer } from '../find-player.ts';
import { FLAG_COLUMNS, flagOf, legFromCells, type LegCells } from './leg-cells.ts';

export interface LegOptions {
  dateOrder?: DateOrder;
  addPlayers?: boolean;
}

export const DATE_ORDER = { choices: DATE_ORDERS, describe: 'How to read a date such as 7/9/2025' } as const;
export const ADD_PLAYERS = {
  type: 'boolean',
  describe: 'Add the players that the season does not have',
} as const;

/** A flag for each column: `--winner-high` for `winner_high`. */
export const COLUMN_FLAGS = Object.fromEntries(
  FLAG_COLUMNS.map(({ name, holds }) => [
    flagOf(name),
    { type: 'string', describe: holds, group: 'The leg:' } as const,
  ]),
);

export function cellsFromFlags(args: Record<string, unknown>): LegCells {
  const cells: LegCells = {};
  for (const { name } of FLAG_COLUMNS) {
    const text = args[flagOf(name)];
    if (typeof text === 'string') cells[name] = text.trim();
  }
  if (cells.dud === '') cells.dud = 'yes';
  return cells;
}

/** Several partners are apart by commas, unless the whole is someone's name. */
const withPartners = (season: Season, [name, ...partners]: string[]): string[] => [
  name,
  ...partners.flatMap((text) =>
    findPerson(season, text) ? text : text.split(',').flatMap((one) => one.trim() || []),
  ),
];

/** The result, and the season with any players that it brings. */
export function resultFromCells(
  before: Season,
  cells: Cells,
  options: LegOptions,
  context: EditContext,
): { season: Season; result: Result; newcomers: string[] } {
  const written = readLeg(cells, options.dateOrder);
  const leg = {
    ...written,
    winner: withPartners(before, written.winner),
    loser: withPartners(before, written.loser),
  };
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

export function addLeg(before: Season, cells: LegCells, options: LegOptions, context: EditContext): Change {
  const { season: withPlayers, result, newcomers } = resultFromCells(before, cells, options, context);
  const id = newId(context.random);
  const season = addLegs(withPlayers, [legFromCells(withPlayers, { ...result, id }, cells)], context);
  const offTheLists = [...result.winner, ...result.loser]
    .map((player) => personById(season, player)!)
    .filter(({ removed }) => removed)
    .map(({ name }) => `${name} is off the lists. To put them back: dartmgr player restore "${name}"`);
  return {
    season,
    summary: `Added ${describeLeg(season, requireLeg(season, id))}.`,
    details: newcomers.map((name) => `Added the player ${name}.`),
    warnings: [...offTheLists, ...lookalikeWarnings(before, newcomers)],
  };
}
