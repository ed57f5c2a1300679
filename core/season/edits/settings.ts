// Making a season, and what holds for the whole of it.
import * as v from 'valibot';
import { STANDARD_FORMAT, type Format } from '../../darts/x01/format.ts';
import { newId } from '../context.ts';
import { FILE_TYPE, FORMAT_VERSION } from '../file/parse.ts';
import { formatSchema, isDartLimit } from '../file/records.ts';
import { Refusal } from '../refusal.ts';
import type { EditContext, Season, Settings } from '../types.ts';
import { addPlayers, requireName, type NewPlayer } from './players.ts';
import { compact, revise } from './revise.ts';

type Choices = Partial<Pick<Settings, 'title' | 'dartLimit' | 'format'>>;

/** Refuses any but a multiple of 3 from 9 up, or none, and names the nearest two. */
export function requireLimit(value: number | null): void {
  if (value === null || isDartLimit(value)) return;
  const lower = value > 9 && value < 1e9 ? value - (value % 3) : 9;
  throw new Refusal('badLimit', { field: 'limit', value, lower, higher: lower + 3 });
}

export function requireFormat(format: Format): void {
  if (!v.is(formatSchema, format))
    throw new Refusal('impossible', { field: 'format', value: Object.values(format).join(' ') });
}

function checked(settings: Settings, earlier?: Settings): Settings {
  requireLimit(settings.dartLimit);
  requireFormat(settings.format);
  return settings.title === earlier?.title ? settings : { ...settings, title: requireName(settings.title) };
}

export function createSeason(
  title: string,
  context: EditContext,
  {
    players = [],
    dartLimit = 99,
    format = STANDARD_FORMAT,
  }: Choices & { players?: readonly NewPlayer[] } = {},
): Season {
  const empty: Season = {
    type: FILE_TYPE,
    version: FORMAT_VERSION,
    origins: [newId(context.random)],
    settings: checked({ title, dartLimit, format }),
    players: [],
    links: [],
    games: [],
  };
  return addPlayers(empty, players, context);
}

/** Games already played keep the limit and the format that they had. */
export function changeSettings(season: Season, choices: Choices, context: EditContext): Season {
  const { settings } = season;
  return {
    ...season,
    settings: revise(settings, checked({ ...settings, ...compact(choices) }, settings), context),
  };
}
