// Each player's figures and feats, over all their games.
import { compareText } from '../../season/order.ts';
import { isSameName } from '../../season/people.ts';
import { compareNames, isListed } from '../../season/statistics/legs.ts';
import { winRatioOf } from '../../season/statistics/places.ts';
import type { Person, Season } from '../../season/types.ts';
import { divisionsOf, teamOfPlayer } from '../teams.ts';
import { FEAT_KINDS } from '../types.ts';
import { countTotals } from './count.ts';
import type { Totals } from './totals.ts';
import type { FigureOptions, Named, PlayerFeat, PlayerFigures } from './types.ts';

function listedTotals(season: Season, options: FigureOptions): [Named, Totals][] {
  const { asOf, division, label } = options;
  const divisionNames = new Map(divisionsOf(season).map(({ id, name }) => [id, name]));
  const named = (person: Person): Named => {
    const team = teamOfPlayer(season, person.id, asOf);
    return {
      id: person.id,
      name: person.name,
      team: team?.name ?? null,
      division: divisionNames.get(team?.division ?? '') ?? person.division ?? null,
      labels: person.labels ?? [],
    };
  };
  return [...countTotals(season, options)]
    .filter(([person]) => isListed(person))
    .map(([person, totals]): [Named, Totals] => [named(person), totals])
    .filter(([player]) => !division || isSameName(player.division ?? '', division))
    .filter(([player]) => !label || player.labels.some((own) => isSameName(own, label)));
}

export const matchesPlayed = ({ matchesWon, matchesDrawn, matchesLost }: PlayerFigures): number =>
  matchesWon + matchesDrawn + matchesLost;

export const matchRatio = ({ matchesWon, matchesDrawn, matchesLost }: PlayerFigures): number =>
  winRatioOf(matchesWon, matchesDrawn, matchesLost);

/** By the share of matches won, then more won, then leg difference. */
export const compareMatchRecords = (a: PlayerFigures, b: PlayerFigures): number =>
  matchRatio(b) - matchRatio(a) ||
  b.matchesWon - a.matchesWon ||
  b.legsWon - b.legsLost - (a.legsWon - a.legsLost);

/** Everyone who has played, the best record of matches first. There is no minimum unless one is asked for. */
export const playerFigures = (season: Season, options: FigureOptions = {}): PlayerFigures[] =>
  listedTotals(season, options)
    .map(([player, totals]) => ({ ...player, ...totals.figures() }))
    .filter((player) => matchesPlayed(player) >= (options.minimum ?? 0))
    .sort((a, b) => compareMatchRecords(a, b) || compareNames(a.name, b.name));

const merit = ({ kind, value }: PlayerFeat): number => (kind === 'shortLeg' ? -value : value);

/** 180s, high finishes, short legs and big cricket visits, in that order. Of each, the best and then the latest first. */
export function featsOf(season: Season, options: FigureOptions = {}): PlayerFeat[] {
  const feats = new Map<string, PlayerFeat>();
  for (const [player, totals] of listedTotals(season, options))
    for (const feat of totals.feats) {
      const key = [player.id, feat.kind, feat.value, feat.fixture ?? feat.day].join();
      feats.set(key, { ...player, ...feat, count: feat.count + (feats.get(key)?.count ?? 0) });
    }
  return [...feats.values()].sort(
    (a, b) =>
      FEAT_KINDS.indexOf(a.kind) - FEAT_KINDS.indexOf(b.kind) ||
      merit(b) - merit(a) ||
      compareText(b.day ?? '', a.day ?? '') ||
      compareNames(a.name, b.name),
  );
}
