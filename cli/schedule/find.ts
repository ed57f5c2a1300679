import { quoted } from '../../core/import/explain.ts';
import { divisionsOf, findNamed, teamsOf, type Named } from '../../core/league/teams.ts';
import type { Division, Score, Team } from '../../core/league/types.ts';
import { didYouMean } from '../../core/season/likeness/suggest.ts';
import type { Season } from '../../core/season/types.ts';
import { DataError, UsageError } from '../errors.ts';

function named<Item extends Named>(noun: string, items: Item[], name: string): Item {
  const found = findNamed(items, name);
  if (found) return found;
  const wayOut =
    didYouMean(
      name,
      items.map((item) => item.name),
    ) || ' "dartmgr team list" shows those there are.';
  throw new DataError(`There is no ${noun} ${quoted(name)}.${wayOut}`);
}

export const findTeamNamed = (season: Season, name: string): Team => named('team', teamsOf(season), name);

export const findDivision = (season: Season, name: string): Division =>
  named('division', divisionsOf(season), name);

export function readScore(text: string): Score {
  const [, first, second] = /^\s*(\d+(?:\.\d+)?)\s*[-–:]\s*(\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
  if (!first) throw new UsageError(`A score is written like 3-1, not ${quoted(text)}.`);
  return [Number(first), Number(second)];
}
