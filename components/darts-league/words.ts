// A league's records, and why an edit of them was refused, in the reader's language.
import { isX01 } from '../../core/darts/game-format.ts';
import { READY_CARDS } from '../../core/league/cards.ts';
import type { Tie } from '../../core/league/cups/types.ts';
import { fixtureById } from '../../core/league/fixture-list.ts';
import { teamName } from '../../core/league/teams.ts';
import type { Card, Fixture, LineRule, Ruling, Score } from '../../core/league/types.ts';
import { groupBy } from '../../core/group-by.ts';
import { Refusal } from '../../core/refusal.ts';
import { formatName } from '../../core/season/statistics/notation.ts';
import type { Season } from '../../core/season/types.ts';
import { refusalText } from '../season/refusals.ts';
import { signed } from '../season/tables/league/table.view.ts';
import { formatDay } from '../season/tables/tables.view.ts';
import { isDeskRefusal, messages, refusalMessages } from './messages/index.ts';

/** By name, as each further script has a class of its own. */
const isRefusal = (error: unknown): error is Refusal => (error as Error | undefined)?.name === 'Refusal';

export function explain(locale: string, error: unknown): string {
  if (!isRefusal(error)) return error instanceof Error ? error.message : String(error);
  const { code, values } = error;
  return isDeskRefusal(code)
    ? refusalMessages(locale)(code, values)
    : refusalText(locale, new Refusal(code, values));
}

export const scoreWords = (locale: string, score: Score): string =>
  score.map((points) => points.toLocaleString(locale)).join('–');

export const fixtureWords = (
  locale: string,
  season: Season,
  fixture: Pick<Fixture, 'home' | 'away'>,
): string =>
  messages(locale)('versus', { home: teamName(season, fixture.home), away: teamName(season, fixture.away) });

/** For one that has both its sides. */
export const tieWords = (locale: string, { sides: [home, away] }: Tie): string =>
  messages(locale)('versus', { home: home!.name, away: away!.name });

/** `Pairs`, or `3 a side`. */
export const sideWords = (locale: string, count: number): string =>
  messages(locale)(count > 2 ? 'aSide' : count > 1 ? 'pairs' : 'singles', { count });

/** `Pairs 501, best of 3, worth 2`. */
export function ruleWords(locale: string, rule: LineRule): string {
  const t = messages(locale);
  const { game, players, legs, worth, per, ifLevel } = rule;
  const count = 'all' in legs ? legs.all : legs.bestOf;
  return [
    `${sideWords(locale, players)} ${isX01(game) ? formatName(game) : t('cricket')}`,
    t('all' in legs || count === 1 ? 'legCount' : 'bestOf', { count }),
    (worth !== 1 || per === 'leg') &&
      t(per === 'leg' ? 'worthALeg' : 'worth', { worth: worth.toLocaleString(locale) }),
    ifLevel && t('ifLevel'),
  ]
    .filter(Boolean)
    .join(', ');
}

export const cardWords = (locale: string, { lines }: Card): string =>
  [...groupBy(lines, (rule) => ruleWords(locale, rule))]
    .map(([words, { length }]) => `${length} × ${words}`)
    .join(' · ');

const READY_NAMES = ['british', 'britishTeam', 'american'] as const;

export function cardName(locale: string, card: Card): string {
  const ready = READY_NAMES[READY_CARDS.indexOf(card)];
  return ready ? messages(locale)(ready) : card.name;
}

function decisionWords(locale: string, season: Season, ruling: Ruling): string {
  const t = messages(locale);
  const fixture =
    'fixture' in ruling ? fixtureWords(locale, season, fixtureById(season, ruling.fixture)!) : '';
  const team = 'team' in ruling ? teamName(season, ruling.team) : '';
  switch (ruling.kind) {
    case 'postponement':
      return ruling.to
        ? t('postponedTo', { fixture, day: formatDay(locale, ruling.to) })
        : t('postponedNoDate', { fixture });
    case 'walkover':
      return t('awarded', { fixture, team, score: scoreWords(locale, ruling.score) });
    case 'forfeit':
      return t('forfeited', { fixture, team, line: ruling.line });
    case 'void':
      return t('voided', { fixture });
    case 'deduction': {
      const points = signed(locale, -ruling.points);
      return t('deducted', { team, points, count: Math.abs(ruling.points) });
    }
    case 'withdrawal':
      return t(ruling.playedStand ? 'withdrewStanding' : 'withdrewVoid', { team });
  }
}

export const rulingWords = (locale: string, season: Season, ruling: Ruling): string =>
  decisionWords(locale, season, ruling) + (ruling.reason ? ` (${ruling.reason})` : '');
