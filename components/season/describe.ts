// Records in words.
import { isX01, type GameFormat } from '../../core/darts/game-format.ts';
import type { Conflict } from '../../core/season/merge/merge.ts';
import { sideName } from '../../core/season/people.ts';
import { sideFigures } from '../../core/season/statistics/figures.ts';
import { formatName } from '../../core/season/statistics/notation.ts';
import { thrownBySide } from '../../core/season/statistics/throws.ts';
import type { LegRecord, Season } from '../../core/season/types.ts';
import { formatDay } from './tables/tables.view.ts';
import { recordMessages } from './messages/records/index.ts';

export const joinFacts = (...facts: unknown[]): string => facts.filter(Boolean).join(' · ');

/** `301 DI/DO`, `Cricket · Cut-throat`. */
export function formatText(locale: string, format: GameFormat): string {
  const t = recordMessages(locale);
  if (isX01(format)) return formatName(format);
  if (format.game === 'cricket')
    return joinFacts(t('cricket'), format.scoring !== 'standard' && t(format.scoring));
  if (format.game === 'clock') return t(format.doubles ? 'clockDoubles' : 'clock');
  return format.game === 'bobs27' ? 'Bob’s 27' : format.game;
}

/** `Ann beat Bob`, or the one name in practice. */
export function gameTitle(locale: string, season: Season, { sides, winner }: LegRecord): string {
  const t = recordMessages(locale);
  const names = sides.map((side) => sideName(season, side) || t('computer'));
  return sides[1]
    ? t('beat', { winner: names[winner], loser: names.toSpliced(winner, 1).join(', ') })
    : names[0];
}

/** `19:03 · 501 · Darts 18 · Checkout 40`. */
export function gameFacts(locale: string, game: LegRecord): string {
  const t = recordMessages(locale);
  const { darts, checkout } = thrownBySide(game)[game.winner];
  return joinFacts(
    game.played.slice(11),
    formatText(locale, game.format),
    game.dud && t('dud'),
    darts && `${t('darts')} ${darts}`,
    checkout && `${t('checkout')} ${checkout}`,
  );
}

/** Either version of a record that both copies changed. */
export function recordText(locale: string, season: Season, record: Conflict['kept']): string {
  const removed = 'removed' in record && record.removed && recordMessages(locale)('removed');
  if ('title' in record) return joinFacts(record.title, record.dartLimit, formatName(record.format));
  if ('name' in record) return joinFacts(record.name, record.team, record.division, removed);
  if ('same' in record)
    return joinFacts(sideName(season, record).replace('&', record.same ? '=' : '≠'), removed);
  const bestVisits = record.sides.map((_, side) => sideFigures(record, side).high ?? '–').join('/');
  return joinFacts(
    gameTitle(locale, season, record),
    formatDay(locale, record.played),
    gameFacts(locale, record),
    `${recordMessages(locale)('bestVisit')} ${bestVisits}`,
    removed,
  );
}
