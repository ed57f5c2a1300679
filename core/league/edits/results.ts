// Entering a fixture's result: its total, its lines, its feats, or the whole card at once.
import { isX01 } from '../../darts/game-format.ts';
import { canFinish } from '../../darts/x01/format.ts';
import { requirePerson } from '../../season/edits/players.ts';
import { live, putRecords, removeRecords, type Draft } from '../../season/edits/put.ts';
import { sameJson } from '../../season/edits/revise.ts';
import type { EditContext, Season } from '../../season/types.ts';
import { sum } from '../../sum.ts';
import { cardOf, cardWorth, isFinalScore, MOST_LINES, regularLines } from '../cards.ts';
import { lineId } from '../fixture-list.ts';
import { addScores, totalOfLines } from '../lines.ts';
import { leagueRefusal } from '../refusal.ts';
import { fixtureResult } from '../results.ts';
import type { CardLine, Feat, FeatKind, Fixture, LineRule, Score } from '../types.ts';
import { lengthText, scoreText } from '../wording.ts';
import { requireCount, requireFixture, requireScore } from './checks.ts';

/** A line that names its own `game`, as one from an export does, is taken as it is. Any other must fit the card. */
export type NewLine = Pick<CardLine, 'fixture' | 'line' | 'sides' | 'legs' | 'game' | 'worth' | 'per'>;
export type NewFeat = Pick<Feat, 'fixture' | 'player' | 'kind' | 'value' | 'count'>;

const STAMPED = { stamped: true };

/** Refuses a score that is more than the fixture's card is worth. */
export function requireScoreFits(season: Season, fixture: Fixture, score: Score): void {
  requireScore(score);
  const card = cardOf(season, fixture);
  if (card && sum(score) > cardWorth(card.lines))
    throw leagueRefusal('scoreOverCard', {
      value: scoreText(score),
      total: sum(score),
      most: cardWorth(card.lines),
    });
}

/** The totals as written, by the id of the fixture. They are not held against the card. */
export function setScores(season: Season, scores: ReadonlyMap<string, Score>, context: EditContext): Season {
  const drafts = [...scores].map(([id, score]) => {
    requireScore(score);
    return { id: requireFixture(season, id).id, score };
  });
  return putRecords(season, 'scores', drafts, context, STAMPED);
}

export function setScore(season: Season, fixture: string, score: Score, context: EditContext): Season {
  requireScoreFits(season, requireFixture(season, fixture), score);
  return setScores(season, new Map([[fixture, score]]), context);
}

/** What the card lays down for that line: nothing where there is no card. */
export function requireLineRule(season: Season, fixture: Fixture, line: number): LineRule | undefined {
  const lines = cardOf(season, fixture)?.lines;
  const most = lines?.length ?? MOST_LINES;
  if (!Number.isInteger(line) || line < 1 || line > most) throw leagueRefusal('noSuchLine', { line, most });
  return lines?.[line - 1];
}

/** The line as it is stored. Throws a `Refusal` if it cannot stand. */
export function checkedLine(season: Season, draft: NewLine): Draft<CardLine> {
  const { fixture, line, legs } = draft;
  const night = requireFixture(season, fixture);
  const rule = draft.game ? undefined : requireLineRule(season, night, line);
  const [home, away] = draft.sides.map((side) => side.map((id) => requirePerson(season, id)));
  const twice = [...home, ...away].find(
    (person, index, all) => !person.nobody && all.indexOf(person) < index,
  );
  if (twice) throw leagueRefusal('playerTwice', { name: twice.name, line });
  const size = Math.max(home.length, away.length);
  if (rule && size > rule.players)
    throw leagueRefusal('sideTooLarge', { line, value: size, most: rule.players });
  for (const count of legs ?? []) requireCount('legs', count, 0, 99);
  if (rule && legs && !isFinalScore(rule, legs))
    throw leagueRefusal('badLegs', { line, length: lengthText(rule), value: scoreText(legs) });
  // Two captains may write a pair in either order, and must still agree.
  const [first, second] = [home, away].map((side) => side.map(({ id }) => id).sort());
  const { game, worth, per } = rule ?? draft;
  return {
    id: lineId(fixture, line),
    fixture,
    line,
    sides: [first, second],
    legs,
    game,
    worth: draft.worth ?? worth,
    per,
  };
}

/** Lines of any fixtures, each in place of what was there. */
export const setLines = (season: Season, lines: readonly NewLine[], context: EditContext): Season =>
  putRecords(
    season,
    'cardLines',
    lines.map((line) => checkedLine(season, line)),
    context,
    STAMPED,
  );

const IS_POSSIBLE: Record<FeatKind, (value: number) => boolean> = {
  maximum: (value) => value === 180,
  checkout: (value) => canFinish(value, 3, 'straight'),
  shortLeg: (value) => value >= 3 && value <= 180,
  marks: (value) => value >= 1 && value <= 9,
};

/** The feat as it is stored. Throws a `Refusal` if it cannot stand. */
export function checkedFeat(
  season: Season,
  { fixture, player, kind, value, count = 1 }: NewFeat,
): Draft<Feat> {
  const lines = cardOf(season, requireFixture(season, fixture))?.lines;
  const games = lines?.map(({ game }) => game) ?? [season.settings.format];
  const isOnDoubles = kind === 'checkout' && games.every((game) => !isX01(game) || game.out === 'double');
  if (!Number.isInteger(value) || !IS_POSSIBLE[kind](value) || (isOnDoubles && !canFinish(value)))
    throw leagueRefusal('badFeat', { kind, value });
  requireCount('times', count, 1, 99);
  const { id } = requirePerson(season, player);
  return {
    id: [fixture, id, kind, value].join('/'),
    fixture,
    player: id,
    kind,
    value,
    count: count > 1 ? count : undefined,
  };
}

/** A feat given twice here happened twice. One that is already stored takes the new count, so none is doubled. */
export function addFeats(season: Season, feats: readonly NewFeat[], context: EditContext): Season {
  const drafts = new Map<string, Draft<Feat>>();
  for (const feat of feats) {
    const draft = checkedFeat(season, feat);
    const earlier = drafts.get(draft.id);
    drafts.set(draft.id, earlier ? { ...draft, count: (earlier.count ?? 1) + (draft.count ?? 1) } : draft);
  }
  return putRecords(season, 'feats', [...drafts.values()], context, STAMPED);
}

/** As much of a card as is known. What is left out stays as it was. */
export interface CardEntry {
  score?: Score;
  lines?: Omit<NewLine, 'fixture'>[];
  feats?: Omit<NewFeat, 'fixture'>[];
  /** These are all its feats: any others go. */
  replacesFeats?: boolean;
}

function refuseNeedlessDecider(season: Season, fixture: Fixture): void {
  const card = cardOf(season, fixture);
  if (!card) return;
  const regular = regularLines(card).length;
  const finished = fixtureResult(season, fixture).lines.filter(({ score }) => score);
  const [before, decider] = [
    finished.filter(({ line }) => line <= regular),
    finished.find(({ line }) => card.lines[line - 1]?.ifLevel),
  ];
  const score = addScores(before.map((line) => line.scoreAsPlayed ?? line.score!));
  if (decider && before.length === regular && score[0] !== score[1])
    throw leagueRefusal('deciderNotLevel', { line: decider.line, value: scoreText(score) });
}

/**
 * A finished card also gets its total, so that it stands whatever card is chosen later, and meets in a merge the
 * total that the other captain sent. A total that the lines made follows a correction of them.
 */
export function enterCard(before: Season, id: string, entry: CardEntry, context: EditContext): Season {
  const fixture = requireFixture(before, id);
  const { score, lines = [], feats = [] } = entry;
  // To correct a line's legs, its names need not be given again.
  const sidesOf = ({ line, sides }: Omit<NewLine, 'fixture'>): NewLine['sides'] =>
    sides.flat().length
      ? sides
      : (live(before.cardLines).find((known) => known.id === lineId(id, line))?.sides ?? sides);
  let season = setLines(
    before,
    lines.map((line) => ({ ...line, fixture: id, sides: sidesOf(line) })),
    context,
  );
  if (lines.length) refuseNeedlessDecider(season, fixture);
  const newFeats = feats.map((feat) => ({ ...feat, fixture: id }));
  season = addFeats(season, newFeats, context);
  if (entry.replacesFeats) {
    const kept = new Set(newFeats.map((feat) => checkedFeat(season, feat).id));
    const others = live(season.feats).filter((feat) => feat.fixture === id && !kept.has(feat.id));
    season = removeRecords(
      season,
      'feats',
      others.map((feat) => feat.id),
      context,
    );
  }
  if (score) return setScore(season, id, score, context);
  if (!lines.length) return season;
  const asPlayed = (of: Season): Score =>
    totalOfLines(
      fixtureResult(of, fixture).lines.map((line) => ({ ...line, score: line.scoreAsPlayed ?? line.score })),
    );
  const written = live(before.scores).find((total) => total.id === id)?.score;
  const { score: made, lines: known } = fixtureResult(season, fixture);
  const follows = written ? sameJson(written, asPlayed(before)) : !!made && !!cardOf(season, fixture);
  return follows && known.length ? setScores(season, new Map([[id, asPlayed(season)]]), context) : season;
}
