// A fixture's card as the captains see it on the night: every line, played or not.
import { live } from '../../season/edits/put.ts';
import { sameJson } from '../../season/edits/revise.ts';
import type { LegRecord, Season } from '../../season/types.ts';
import { cardOf, isFinalScore, legsOfWhitewash } from '../cards.ts';
import { fixtureById } from '../fixture-list.ts';
import { lineResult, totalOfLines, type LineResult } from '../lines.ts';
import { featsOf } from '../players/figures.ts';
import type { PlayerFeat } from '../players/types.ts';
import { fixtureResult, type FixtureStatus } from '../results.ts';
import { teamName } from '../teams.ts';
import type { Both, Fixture, LineRule, Score } from '../types.ts';

export interface NightLine extends LineResult {
  rule: LineRule;
  /** It has no result yet and, if it is the decider, the rest of the card has ended level. */
  isDue: boolean;
}

export interface NightCard {
  fixture: Fixture;
  status: FixtureStatus;
  teams: Both<string>;
  lines: NightLine[];
  /** Of the lines that are over. */
  score: Score;
  /** The total that was confirmed, or that the secretary entered. */
  written?: Score;
  isFinished: boolean;
  isConfirmed: boolean;
}

/** `undefined` if there is no such fixture, or it has no card. */
export function nightCard(season: Season, fixtureId: string): NightCard | undefined {
  const fixture = fixtureById(season, fixtureId);
  const card = fixture && !fixture.removed && cardOf(season, fixture);
  if (!card) return undefined;
  const { status, lines: known } = fixtureResult(season, fixture);
  const all = card.lines.map((rule, index) => ({
    ...(known.find(({ line }) => line === index + 1) ?? lineResult(card, { line: index + 1, played: [] })),
    rule,
  }));
  const regular = all.filter(({ rule }) => !rule.ifLevel);
  const [home, away] = totalOfLines(regular);
  const needsDecider = home === away && regular.every(({ score }) => score);
  const lines = all.map((line) => ({ ...line, isDue: !line.score && (!line.rule.ifLevel || needsDecider) }));
  const score = totalOfLines(lines);
  const written = live(season.scores).find(({ id }) => id === fixtureId)?.score;
  const isFinished = !lines.some(({ isDue }) => isDue);
  return {
    fixture,
    status,
    teams: [teamName(season, fixture.home), teamName(season, fixture.away)],
    lines,
    score,
    written,
    isFinished,
    isConfirmed: isFinished && sameJson(written, score),
  };
}

/** Every score in legs on which the line can end, the home team's best first. */
export function finalScores(rule: LineRule): Score[] {
  const counts = Array.from({ length: legsOfWhitewash(rule) + 1 }, (_, count) => count);
  return counts
    .toReversed()
    .flatMap((home) => counts.map((away): Score => [home, away]))
    .filter((legs) => isFinalScore(rule, legs));
}

/** Written or scored. They are counted in a season cut down to this one fixture, which is quick in any league. */
export function featsOfNight(season: Season, fixture: Fixture): PlayerFeat[] {
  const isOfNight = ({ match }: LegRecord): boolean => match?.fixture === fixture.id;
  return featsOf({
    ...season,
    fixtures: [fixture],
    games: season.games.filter(isOfNight),
    legs: season.legs?.filter(isOfNight),
  });
}
