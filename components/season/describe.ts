// Records in words.
import type { Conflict } from '../../core/season/merge/merge.ts';
import { sideName } from '../../core/season/people.ts';
import { sideFigures } from '../../core/season/statistics/figures.ts';
import { formatName } from '../../core/season/statistics/notation.ts';
import type { Game, Season } from '../../core/season/types.ts';
import { formatDay } from './tables/tables.view.ts';
import { seasonMessages } from './messages/index.ts';

export const joinFacts = (...facts: unknown[]): string => facts.filter(Boolean).join(' · ');

/** `Ann beat Bob`, or the one name in practice. */
export function gameTitle(locale: string, season: Season, { sides, winner }: Game): string {
  const t = seasonMessages(locale);
  const names = sides.map((side) => sideName(season, side) || t('computer'));
  return sides[1] ? t('beat', { winner: names[winner], loser: names[1 - winner] }) : names[0];
}

/** `19:03 · 501 · Darts 18 · Checkout 40`. */
export function gameFacts(locale: string, game: Game): string {
  const t = seasonMessages(locale);
  const { darts, checkout } = sideFigures(game, game.winner);
  return joinFacts(
    game.played.slice(11),
    formatName(game.format),
    game.dud && t('dud'),
    darts && `${t('darts')} ${darts}`,
    checkout && `${t('checkout')} ${checkout}`,
  );
}

/** Either version of a record that both copies changed. */
export function recordText(locale: string, season: Season, record: Conflict['kept']): string {
  const removed = 'removed' in record && record.removed && seasonMessages(locale)('removed');
  if ('title' in record) return joinFacts(record.title, record.dartLimit, formatName(record.format));
  if ('name' in record) return joinFacts(record.name, record.team, record.division, removed);
  if ('same' in record)
    return joinFacts(sideName(season, record).replace('&', record.same ? '=' : '≠'), removed);
  const bestVisits = record.sides.map((_, side) => sideFigures(record, side).high ?? '–').join('/');
  return joinFacts(
    gameTitle(locale, season, record),
    formatDay(locale, record.played),
    gameFacts(locale, record),
    `Hi-Sc ${bestVisits}`,
    removed,
  );
}
