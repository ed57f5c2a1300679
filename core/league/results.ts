// What became of each fixture, from as much as is known of it.
import { live } from '../season/edits/put.ts';
import { allLegs } from '../season/live-games.ts';
import { personById } from '../season/people.ts';
import type { Season } from '../season/types.ts';
import { cardOf, regularLines } from './cards.ts';
import { dateOf, liveFixtures, liveRulings } from './fixture-list.ts';
import { addScores, lineResult, totalOfLines, type LineFacts, type LineResult } from './lines.ts';
import type { Day, Feat, Fixture, Ruling, Score } from './types.ts';

export type { LineResult };

/** A fixture is `started` while its card has some results, and not all. */
export type FixtureStatus = 'due' | 'postponed' | 'started' | 'played' | 'walkover' | 'void';

export interface FixtureResult {
  fixture: Fixture;
  /** After any postponement. */
  date: Day | null;
  status: FixtureStatus;
  /** What the table counts: `null` unless it was played or is a walkover. */
  score: Score | null;
  /** Those of which anything is known, in order. A walkover has none, and no feats. */
  lines: LineResult[];
  feats: Feat[];
  /** Its footnotes. */
  rulings: Ruling[];
  /** The written total, which stands, is not what the lines make. */
  disagreement?: { written: Score; lines: Score };
}

interface Facts {
  written?: Score;
  lines: Map<number, LineFacts>;
  /** By who did what, so that a feat under two records of one person counts once. */
  feats: Map<string, Feat>;
  rulings: Ruling[];
}

const noFacts = (): Facts => ({ lines: new Map(), feats: new Map(), rulings: [] });

function lineOf({ lines }: Facts, line: number): LineFacts {
  return lines.get(line) ?? lines.set(line, { line, played: [] }).get(line)!;
}

function gatherFacts(season: Season): Map<string, Facts> {
  const all = new Map<string, Facts>();
  const of = (fixture: string): Facts => all.get(fixture) ?? all.set(fixture, noFacts()).get(fixture)!;
  for (const { id, score } of live(season.scores)) of(id).written = score;
  for (const written of live(season.cardLines)) lineOf(of(written.fixture), written.line).written = written;
  for (const leg of allLegs(season))
    if (leg.match?.fixture && leg.match.line) lineOf(of(leg.match.fixture), leg.match.line).played.push(leg);
  for (const feat of live(season.feats))
    of(feat.fixture).feats.set([personById(season, feat.player)!.id, feat.kind, feat.value].join(), feat);
  for (const ruling of liveRulings(season)) if ('fixture' in ruling) of(ruling.fixture).rulings.push(ruling);
  return all;
}

const sameScore = (a: Score, b: Score): boolean => a[0] === b[0] && a[1] === b[1];

/** A line that is forfeited after the night moves its points, unless the total was written with that in it. */
function afterForfeits(written: Score, lines: readonly LineResult[]): Score {
  if (sameScore(written, totalOfLines(lines))) return written;
  const moved = lines.flatMap(({ score, scoreAsPlayed: was }): Score[] =>
    was ? [score!, [-was[0], -was[1]]] : [],
  );
  const [home, away] = addScores([written, ...moved]);
  return [Math.max(home, 0), Math.max(away, 0)];
}

/** An export gives its matches no length, and has all that was played of a night, though that be less than the card. */
const isFromExport = ({ lines }: Facts): boolean =>
  [...lines.values()].some(({ played: [leg] }) => leg?.importKey && !leg.match?.legs && !leg.match?.allLegs);

type Play = Pick<FixtureResult, 'score' | 'lines' | 'disagreement'>;

function playOf(season: Season, fixture: Fixture, facts: Facts): Play {
  const card = cardOf(season, fixture);
  const known = new Map(facts.lines);
  for (const ruling of facts.rulings)
    if (ruling.kind === 'forfeit')
      known.set(ruling.line, {
        line: ruling.line,
        played: [],
        ...known.get(ruling.line),
        forfeitedBy: ruling.team === fixture.home ? 0 : 1,
      });
  const lines = [...known.values()].sort((a, b) => a.line - b.line).map((line) => lineResult(card, line));
  const total = totalOfLines(lines);
  const finished = lines.filter(({ score }) => score).length;
  const isWhole = !!card && finished >= regularLines(card).length;
  if (!facts.written) {
    // With no card, nothing says how many lines there are to be.
    const isOver =
      card && !isFromExport(facts) ? isWhole : finished === lines.length && lines.some(({ legs }) => legs);
    return { score: isOver ? total : null, lines };
  }
  const score = afterForfeits(facts.written, lines);
  const lacksDecider = total[0] === total[1] && card?.lines.at(-1)?.ifLevel && finished < card.lines.length;
  const disagrees =
    isWhole && !lacksDecider ? !sameScore(score, total) : total[0] > score[0] || total[1] > score[1];
  return { score, lines, ...(disagrees && { disagreement: { written: score, lines: total } }) };
}

function resultOf(
  season: Season,
  fixture: Fixture,
  facts: Facts,
  withdrawals: readonly Ruling[],
): FixtureResult {
  const { rulings } = facts;
  const play = playOf(season, fixture, facts);
  const walkover = rulings.find((ruling) => ruling.kind === 'walkover');
  const voiding = withdrawals.filter(
    (ruling) =>
      ruling.kind === 'withdrawal' &&
      [fixture.home, fixture.away].includes(ruling.team) &&
      !(ruling.playedStand && (walkover || play.score)),
  );
  const result = {
    fixture,
    date: dateOf(season, fixture),
    ...play,
    feats: [...facts.feats.values()],
    rulings: [...rulings, ...voiding],
  };
  const isRuled = (kind: Ruling['kind']): boolean => rulings.some((ruling) => ruling.kind === kind);
  if (voiding.length || isRuled('void'))
    return { ...result, status: 'void', score: null, disagreement: undefined };
  if (walkover)
    return {
      ...result,
      status: 'walkover',
      score: walkover.score,
      lines: [],
      feats: [],
      disagreement: undefined,
    };
  if (play.score) return { ...result, status: 'played' };
  if (play.lines.some(({ legs }) => legs)) return { ...result, status: 'started' };
  return { ...result, status: isRuled('postponement') ? 'postponed' : 'due' };
}

interface Book {
  facts: Map<string, Facts>;
  withdrawals: Ruling[];
  results: Map<Fixture, FixtureResult>;
}

const books = new WeakMap<Season, Book>();

export function fixtureResult(season: Season, fixture: Fixture): FixtureResult {
  if (!books.has(season)) {
    const withdrawals = liveRulings(season).filter(({ kind }) => kind === 'withdrawal');
    books.set(season, { facts: gatherFacts(season), withdrawals, results: new Map() });
  }
  const { facts, withdrawals, results } = books.get(season)!;
  if (!results.has(fixture))
    results.set(fixture, resultOf(season, fixture, facts.get(fixture.id) ?? noFacts(), withdrawals));
  return results.get(fixture)!;
}

/** Of every fixture, by date. */
export const fixtureResults = (season: Season): FixtureResult[] =>
  liveFixtures(season).map((fixture) => fixtureResult(season, fixture));

/** Whether it is still to be played, or to be finished. */
export const isOpen = ({ status }: FixtureResult): boolean =>
  ['due', 'postponed', 'started'].includes(status);

/** Whether any result is entered for it, even one that no longer counts. */
export const hasResult = (season: Season, fixture: Fixture): boolean => {
  const { score, lines, feats } = fixtureResult(season, fixture);
  return (
    !!score ||
    !!books.get(season)!.facts.get(fixture.id)?.written ||
    feats.length > 0 ||
    lines.some(({ legs }) => legs)
  );
};

/** The fixtures whose day has passed with no result, and all that are postponed or half entered. */
export const outstanding = (season: Season, today: Day): FixtureResult[] =>
  fixtureResults(season).filter(
    (result) => isOpen(result) && (result.status !== 'due' || (!!result.date && result.date < today)),
  );
