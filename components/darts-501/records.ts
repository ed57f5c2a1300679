// The records that the game on the board is played against.
import { formatKey, isPractice, type PracticeFormat } from '../../core/darts/game-format.ts';
import type { MatchSide } from '../../core/darts/match.ts';
import { highScoreSoFar } from '../../core/season/new-records.ts';
import { personById } from '../../core/season/people.ts';
import { cricketRecords } from '../../core/season/statistics/cricket-records.ts';
import { practiceFigures, type PracticeFigures } from '../../core/season/statistics/own-figures.ts';
import type { Mark, Statistics } from '../../core/season/statistics/types.ts';
import type { Season } from '../../core/season/types.ts';
import { seasonMessages } from '../season/messages/index.ts';
import { formatNumber } from '../shared/translate.ts';
import { isX01Match, scoredLeg, type DartsMatch } from './games.ts';
import { messages } from './messages/index.ts';

const known = new WeakMap<Season, Map<string, unknown>>();

/** These replay a season's legs, which is too slow to do at every dart. */
function oncePerSeason<Value>(season: Season, name: string, work: () => Value): Value {
  const values = known.get(season) ?? new Map<string, unknown>();
  if (!values.has(name)) known.set(season, values.set(name, work()));
  return values.get(name) as Value;
}

export function bestsOf(
  season: Season,
  format: PracticeFormat,
  { players }: MatchSide,
): PracticeFigures | undefined {
  const { id } = personById(season, players[0])!;
  const all = oncePerSeason(season, id, () => practiceFigures(season, id));
  return all.find((figures) => formatKey(figures.format) === formatKey(format));
}

export type BoardRecord = [label: string, value: string | number | undefined];

/** Only those that have been set. */
export function recordsFor(
  locale: string,
  season: Season,
  statistics: Statistics | undefined,
  match: DartsMatch,
): BoardRecord[] {
  const t = messages(locale);
  const { format, sides } = match;
  const rangeOf = (legs: Mark[]): string | undefined =>
    legs.length
      ? t('dartRange', { range: [...new Set([legs[0].value, legs.at(-1)!.value])].join('–') })
      : undefined;

  function all(): BoardRecord[] {
    if (isPractice(format))
      return [[t('personalBest'), bestsOf(season, format, sides[scoredLeg(match).thrower ?? 0])?.best]];
    if (statistics && isX01Match(match))
      return [
        [t('highScore'), highScoreSoFar(statistics, match)],
        [seasonMessages(locale)('highFinish'), statistics.highCheckouts[0]?.value],
        [t('bestLegs'), rangeOf(statistics.bestGames)],
      ];
    const { bestVisits, bestRates, bestLegs } = oncePerSeason(season, 'cricket', () =>
      cricketRecords(season),
    );
    return [
      [t('mostMarks'), bestVisits[0]?.value],
      [t('bestRate'), bestRates[0] && formatNumber(locale, bestRates[0].value, 2)],
      [t('bestLegs'), rangeOf(bestLegs)],
    ];
  }
  return all().filter(([, value]) => value);
}
