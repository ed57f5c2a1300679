// 180s, high finishes, short legs and big cricket visits, a line of names for each.
import { groupBy } from '../../../group-by.ts';
import { featsOf } from '../../../league/players/figures.ts';
import type { PlayerFeat } from '../../../league/players/types.ts';
import type { FeatKind } from '../../../league/types.ts';
import type { Season } from '../../../season/types.ts';
import { sum } from '../../../sum.ts';
import { table, type Table } from '../publication.ts';
import type { Scope } from '../scope.ts';
import type { Words } from '../words.ts';
import { figureOptions } from './scope.ts';

export const FEAT_TITLES = {
  maximum: 'maximums',
  checkout: 'highFinishes',
  shortLeg: 'shortLegs',
  marks: 'bigMarks',
} as const;

/** The names on a line, at most. */
const MOST: Record<FeatKind, number> = { maximum: 60, checkout: 60, shortLeg: 12, marks: 12 };

function lineOf(t: Words, kind: FeatKind, feats: PlayerFeat[], withNames: boolean): string {
  const entries = [...groupBy(feats, ({ id, value }) => `${value} ${id}`).values()].map((same) => {
    const [{ name, value }, count] = [same[0], sum(same.map((feat) => feat.count))];
    const figures = [(kind !== 'maximum' || !withNames) && value, count > 1 && `×${count}`];
    return [withNames && name, ...figures].filter(Boolean).join(' ');
  });
  const more = entries.length - MOST[kind];
  // A name may have a comma in it.
  return [...entries.slice(0, MOST[kind]), ...(more > 0 ? [t('andMore', { count: more })] : [])].join(' · ');
}

export const featsTable = (t: Words, feats: readonly PlayerFeat[], withNames = true): Table =>
  table<[FeatKind, PlayerFeat[]]>(
    t,
    { title: t('feats'), empty: t('noFeats'), headless: true },
    [
      { heading: 'record', holds: 'label', tone: 'strong', cell: ([kind]) => t(FEAT_TITLES[kind]) },
      { heading: 'players', holds: 'text', cell: ([kind, own]) => lineOf(t, kind, own, withNames) },
    ],
    [...groupBy(feats, ({ kind }) => kind)],
  );

export const seasonFeats = (t: Words, season: Season, scope: Scope): Table =>
  featsTable(t, featsOf(season, figureOptions(scope)));
