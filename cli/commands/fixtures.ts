import { group } from '../command.ts';
import { add, make, move, remove } from './fixture-draw.ts';
import { link } from './fixture-link.ts';
import { calendars, list } from './fixture-list.ts';
import { resultCommands } from './fixture-results.ts';

export const fixtures = group('fixtures', 'Draw the fixtures, and keep their results', [
  make,
  list,
  ...resultCommands,
  link,
  calendars,
  add,
  move,
  remove,
]);
