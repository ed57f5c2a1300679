// A league's records in English.
import { isCricket, isX01, type GameFormat } from '../darts/game-format.ts';
import { personById } from '../season/people.ts';
import { formatName } from '../season/statistics/notation.ts';
import type { Season } from '../season/types.ts';
import { fixtureById, fixtureName } from './fixture-list.ts';
import { teamName } from './teams.ts';
import type { Feat, LineRule, Ruling, Score } from './types.ts';

/** The names of sides of one to four. */
const SIDE_NAMES = ['singles', 'pairs', 'triples', 'fours'];

export const scoreText = (score: Score): string => score.join('-');

export const pointsText = (points: number): string => `${points} point${points === 1 ? '' : 's'}`;

const CRICKET_NAMES = { standard: 'cricket', cutThroat: 'cut-throat cricket', noScore: 'no-score cricket' };

export const gameName = (game: GameFormat): string =>
  isX01(game) ? formatName(game) : isCricket(game) ? CRICKET_NAMES[game.scoring] : game.game;

export const lengthText = ({ legs }: Pick<LineRule, 'legs'>): string =>
  'all' in legs ? `all ${legs.all} legs` : legs.bestOf === 1 ? 'one leg' : `best of ${legs.bestOf}`;

/** `pairs 501` */
export const lineName = ({ players, game }: Pick<LineRule, 'players' | 'game'>): string =>
  `${SIDE_NAMES[players - 1] ?? `${players} a side`} ${gameName(game)}`;

/** `pairs 501, best of 3, worth 2`, which `readLineRules` reads back. */
export const describeLine = (rule: LineRule): string =>
  [
    lineName(rule),
    lengthText(rule),
    `worth ${rule.worth}${rule.per === 'leg' ? ' a leg' : ''}`,
    ...(rule.ifLevel ? ['if level'] : []),
  ].join(', ');

export function describeFeat(
  season: Season,
  { player, kind, value, count = 1 }: Omit<Feat, 'id' | 'seq'>,
): string {
  const what = {
    maximum: '180',
    checkout: `${value} checkout`,
    shortLeg: `${value} darts`,
    marks: `${value} marks`,
  };
  return `${personById(season, player)?.name} ${what[kind]}${count > 1 ? ` x${count}` : ''}`;
}

function decisionText(season: Season, ruling: Ruling): string {
  const fixture = 'fixture' in ruling && fixtureName(season, fixtureById(season, ruling.fixture)!);
  const team = 'team' in ruling && teamName(season, ruling.team);
  switch (ruling.kind) {
    case 'postponement':
      return `${fixture} postponed${ruling.to ? ` to ${ruling.to}` : ', with no date yet'}`;
    case 'walkover':
      return `${fixture} awarded to ${team}, ${scoreText(ruling.score)}`;
    case 'forfeit':
      return `${fixture}, line ${ruling.line} forfeited by ${team}`;
    case 'void':
      return `${fixture} void`;
    case 'deduction':
      return `${team} ${ruling.points < 0 ? 'given' : 'deducted'} ${pointsText(Math.abs(ruling.points))}`;
    case 'withdrawal':
      return `${team} withdrew, and ${ruling.playedStand ? 'its results so far stand' : 'its fixtures are void'}`;
  }
}

/** The footnote, without a full stop: `Crown A deducted 1 point: Late card`. */
export const describeRuling = (season: Season, ruling: Ruling): string =>
  decisionText(season, ruling) + (ruling.reason ? `: ${ruling.reason.replace(/\.$/, '')}` : '');
