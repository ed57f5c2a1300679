// A league's records in words.
import { cardsOf } from '../../core/league/cards.ts';
import { fixtureById, fixtureName } from '../../core/league/fixture-list.ts';
import type { FixtureResult } from '../../core/league/results.ts';
import { teamName } from '../../core/league/teams.ts';
import type { Card, CardLine, Rules, Score, TieBreak } from '../../core/league/types.ts';
import {
  describeFeat,
  describeLine,
  describeRuling,
  pointsText,
  scoreText,
} from '../../core/league/wording.ts';
import type { ListName, RecordOf } from '../../core/season/edits/put.ts';
import { personById, sideName } from '../../core/season/people.ts';
import type { Entry, Season } from '../../core/season/types.ts';
import { tieWording } from '../schedule/tie-wording.ts';

export const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  difference: 'difference',
  scored: 'scored',
  wins: 'wins',
  headToHead: 'head to head',
  legDifference: 'leg difference',
};

export const cardName = (season: Season, id?: string): string | undefined =>
  cardsOf(season).find((card) => card.id === id)?.name;

export function describePoints({ win, draw, loss, each, closeLoss }: Rules): string {
  const parts = [`${win} for a win, ${draw} for a draw, ${loss} for a loss`];
  if (each) parts.push(`${each} for each point scored`);
  if (closeLoss) parts.push(`${closeLoss.points} more for losing by ${pointsText(closeLoss.margin)} or less`);
  return parts.join(', ');
}

export const describeTieBreaks = ({ tieBreaks }: Rules): string =>
  tieBreaks.map((name) => TIE_BREAK_NAMES[name]).join(', ') || 'none';

/** Its kinds of line, as `card add` takes them. */
export function describeCard({ lines }: Card): string[] {
  const runs: { count: number; text: string }[] = [];
  for (const text of lines.map(describeLine)) {
    if (runs.at(-1)?.text !== text) runs.push({ count: 0, text });
    runs.at(-1)!.count++;
  }
  return runs.map(({ count, text }) => `${count} x ${text}`);
}

export const sidesOf = (season: Season, { sides }: Pick<CardLine, 'sides'>): string[] =>
  sides.map((players) => sideName(season, { players }) || '?');

/** `Ann 2-1 Bob` */
export const describeMatch = (
  season: Season,
  line: Pick<CardLine, 'sides'> & { legs?: Score | null },
): string => sidesOf(season, line).join(line.legs ? ` ${scoreText(line.legs)} ` : ' v ');

/** `Crown A 5-4 Rose` */
export const describeResult = (season: Season, { fixture, score }: FixtureResult): string =>
  score
    ? `${teamName(season, fixture.home)} ${scoreText(score)} ${teamName(season, fixture.away)}`
    : fixtureName(season, fixture);

export const describeDisagreement = ({
  written,
  lines,
}: NonNullable<FixtureResult['disagreement']>): string =>
  `Its total is ${scoreText(written)}, but its lines make ${scoreText(lines)}. The total stands until one is corrected.`;

/** The command that names this fixture. */
export const callFor = (season: Season, verb: string, { fixture }: Pick<FixtureResult, 'fixture'>): string =>
  `dartmgr fixtures ${verb} "${teamName(season, fixture.home)}" "${teamName(season, fixture.away)}"`;

/** What a record is about, and what this version of it says. */
export interface Wording {
  subject: string;
  content: string;
}

type Wordings = { [List in ListName]?: (record: RecordOf<List>) => Wording };

function wordingsFor(season: Season): Wordings {
  const night = (id: string): string => fixtureName(season, fixtureById(season, id)!);
  return {
    cards: (card) => ({ subject: `the card "${card.name}"`, content: describeCard(card).join('; ') }),
    memberships: ({ player, team, until }) => ({
      subject: `a transfer of ${personById(season, player)!.name}`,
      content: `with ${team ? teamName(season, team) : 'no team'} until ${until.replace('T', ' ')}`,
    }),
    fixtures: (fixture) => ({
      subject: `the fixture ${fixtureName(season, fixture)}`,
      content: fixture.date ?? 'no date',
    }),
    scores: ({ id, score }) => ({ subject: `the score of ${night(id)}`, content: scoreText(score) }),
    cardLines: (line) => ({
      subject: `line ${line.line} of ${night(line.fixture)}`,
      content: describeMatch(season, line),
    }),
    feats: (feat) => ({ subject: `a feat in ${night(feat.fixture)}`, content: describeFeat(season, feat) }),
    ties: (result) => tieWording(season, result),
    rulings: (ruling) => ({ subject: 'a ruling', content: describeRuling(season, ruling) }),
  };
}

/** `undefined` for a list whose records are well enough described by their names and fields. */
export function leagueWording(season: Season, list: string, record: Entry): Wording | undefined {
  const wordings = new Map(Object.entries(wordingsFor(season))) as Map<string, (record: Entry) => Wording>;
  return wordings.get(list)?.(record);
}
