import assert from 'node:assert/strict';
import { test } from 'node:test';
import { READY_CARDS } from '../../../core/league/cards.ts';
import { drawCup } from '../../../core/league/cups/edits.ts';
import { cupViews, readyTies } from '../../../core/league/cups/view.ts';
import { finalScores, nightCard } from '../../../core/league/night/card.ts';
import * as night from '../../../core/league/night/edits.ts';
import { playerFigures } from '../../../core/league/players/figures.ts';
import { fixtureResults } from '../../../core/league/results.ts';
import { seededRandom } from '../../../core/random.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';

const context = { now: '2026-09-01T20:00', random: seededRandom(1) };
const players = [
  { name: 'Ann', team: 'Oak' },
  { name: 'Eve', team: 'Elm' },
];
const league = createSeason('League', context, { players });
const sides = league.players.map(({ id }) => [id]);
const meeting = night.meetingOf(league, { home: 'oak', away: 'elm' }, context);
const LINES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const keyIn = (season, fixture, lines, legs) =>
  lines.reduce((before, line) => night.keyInLine(before, { fixture, line, sides, legs }, context), season);

test('a best of three ends in one of four scores', () => {
  assert.deepEqual(finalScores(READY_CARDS[0].lines[0]).map(String), ['2,0', '2,1', '1,2', '0,2']);
});

test('two tablets with the same orders each deal with some lines, and merge without a conflict', () => {
  const tablet = (lines, legs) => {
    const arranged = night.arrangeFixture(league, meeting, 'british', context);
    const orders = LINES.map((line) => ({ fixture: meeting.id, line, sides }));
    return keyIn(night.setLineUps(arranged, orders, context), meeting.id, lines, legs);
  };
  const { season, report } = mergeSeasons(tablet([1, 3, 5, 7, 9], [2, 0]), tablet([2, 4, 6, 8], [1, 2]));
  assert.deepEqual(report.conflicts, []);
  assert.deepEqual(fixtureResults(parseSeason(JSON.stringify(season)))[0].score, [5, 4]);
});

test('a change to a confirmed card takes its confirmation away', () => {
  const played = keyIn(night.arrangeFixture(league, meeting, 'british', context), meeting.id, LINES, [2, 0]);
  const confirmed = night.confirmCard(played, meeting.id, context);
  const forfeited = night.forfeitLine(confirmed, meeting, 1, 0, context);
  const cleared = night.clearLine(forfeited, meeting.id, 1, context);
  assert.deepEqual(
    [confirmed, forfeited, cleared].map((season) => {
      const { score, isConfirmed } = nightCard(season, meeting.id);
      return `${score} ${isConfirmed}`;
    }),
    ['9,0 true', '8,1 false', '9,0 false'],
  );
});

test('a cup tie’s card puts its winner through, and is no fixture of the league', () => {
  const drawn = drawCup(
    league,
    { name: 'Cup', of: 'teams', entrants: [['oak'], ['elm']], seeded: true },
    context,
  );
  const [{ id: tie, matchId: id }] = readyTies(drawn);
  const arranged = night.arrangeFixture(drawn, { ...meeting, id, tie }, 'british', context);
  const season = night.confirmCard(keyIn(arranged, id, LINES, [0, 2]), id, context);
  assert.equal(cupViews(season)[0].winner.name, 'Elm');
  assert.deepEqual(fixtureResults(season), []);
  assert.equal(Math.max(...playerFigures(season).map(({ legsWon }) => legsWon)), 2 * LINES.length);
});
