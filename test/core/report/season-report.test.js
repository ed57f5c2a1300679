import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerPage } from '../../../core/report/content/player-page.ts';
import { seasonReport } from '../../../core/report/content/season-report.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { crowd, league, rowsOf } from './leagues.js';

const PLAYERS = [
  { name: 'Ann', team: 'Oak', division: 'North' },
  { name: 'Bob', team: 'Oak', division: 'North' },
  { name: 'Cat', team: 'Elm', division: 'South' },
  { name: 'Dan', team: 'Elm', division: 'South' },
];
const season = league(PLAYERS, [
  ['2026-01-06', 'Ann', 'Bob', { darts: 18, checkout: 40, winnerHigh: 140, first: 'winner', loserLeft: 201 }],
  ['2026-01-13', 'Bob', 'Ann', { darts: 30, checkout: 100, winnerHigh: 100, first: 'loser', loserLeft: 51 }],
  ['2026-01-13', 'Bob', 'Ann'],
  ['2026-01-13', 'Cat', 'Ann'],
]);
const withoutRating = (row) => row.replace(/ 1[45]\d\d /, ' ');
const chartsOf = ({ blocks }) => blocks.find(({ kind }) => kind === 'charts');

test('the standings show movement since last week, and a dash for what is not known', () => {
  // Ann scored 501 + 450 with 18 + 30 darts, and Bob 300 + 501 with 15 + 30.
  assert.deepEqual(rowsOf(seasonReport(season), 'Standings').map(withoutRating), [
    '1 new Cat Elm 1 1 0 1.000 – W',
    '2 = Bob Oak 3 2 1 .667 53.40 LWW',
    '3 ▼2 Ann Oak 4 1 3 .250 59.44 WLLL',
    '4 Dan Elm 0 0 0 – – – –',
  ]);
});

test('the player list, boards, teams, divisions and head to head', () => {
  const report = seasonReport(season);
  assert.equal(rowsOf(report, 'Players')[2], '3 Ann 18.0 L3 140 40 18');
  assert.deepEqual(rowsOf(report, 'High checkouts'), ['1 Bob 100 13 Jan', '2 Ann 40 6 Jan']);
  assert.deepEqual(rowsOf(report, 'Winning streaks'), []);
  assert.deepEqual(rowsOf(report, 'Streaks still running'), ['1 Bob 2 13 Jan']);
  assert.deepEqual(rowsOf(report, 'Teams'), ['1 Elm 1 1 0 1.000', '2 Oak 7 3 4 .429']);
  assert.match(rowsOf(report, 'North division').join(), /^1 ▲1 Bob .*,2 ▼1 Ann [^,]*$/);
  assert.deepEqual(rowsOf(report, 'Head to head'), ['1 Cat × 1–0', '2 Bob × 2–1', '3 Ann 0–1 1–2 ×']);
});

test('a minimum of games keeps a one-leg wonder off the top, and says why', () => {
  const report = seasonReport(season, { minGames: 2 });
  assert.match(rowsOf(report, 'Standings')[2], /^3 new Cat \*/);
  assert.match(report.blocks[1].note, /\* Fewer than 2 legs played/);
});

test('two dates are compared player by player', () => {
  const rows = rowsOf(seasonReport(season, { since: '2026-01-06', asOf: '2026-01-31' }), 'Then and now');
  assert.equal(rows[0], '1 Cat – 1–0 – 1.000 – – –');
  assert.equal(rows[2], '3 Ann 1 0–3 1.000 .250 83.50 59.44 −24.06');
});

test('pairs, other formats and matches have tables of their own', () => {
  const report = seasonReport(
    league(PLAYERS, [
      ['2026-01-06', 'Ann & Bob', 'Cat & Dan'],
      [
        '2026-01-06',
        'Dan',
        'Ann',
        { format: { start: 301, in: 'straight', out: 'double' }, match: { id: 'm' } },
      ],
    ]),
  );
  assert.equal(rowsOf(report, 'Pairs, 501')[0], '1 Ann & Bob 1 1 0 1.000');
  assert.equal(rowsOf(report, 'Singles, 301')[0], '1 Dan 1 1 0 1.000');
  assert.equal(rowsOf(report, 'Matches · Singles, 301')[1], '2 Ann 1 0 1 .000 −1');
  assert.equal(rowsOf(report, 'Matches'), undefined);
});

test('form is charted by average, or by results where there are no averages', () => {
  const { levels, line, trend } = chartsOf(seasonReport(season)).charts[1];
  assert.deepEqual(levels, ['40', '60', '80', '100']);
  assert.deepEqual(line.flat(), [0, 43.5 / 60, 1, 5 / 60]);
  assert.equal(trend[1][1], (59.4375 - 40) / 60);

  const resultsOnly = league(['Ann', 'Bob'], [['2026-01-06', 'Ann', 'Bob']]);
  const [ann] = chartsOf(seasonReport(resultsOnly)).charts;
  assert.deepEqual(
    [ann.levels, ann.line.flat()],
    [
      ['−1', '0', '+1'],
      [0, 0.5, 1, 1],
    ],
  );
});

test('head to head becomes a list when a grid would not fit', () => {
  assert.match(
    rowsOf(seasonReport(crowd(40)), 'Head to head')[0],
    /^1 Player 1 (Player \d+ \d–\d(, |$)){8}$/,
  );
});

test('a player’s page has their opponents and latest legs', () => {
  const statistics = seasonStatistics(season);
  const page = playerPage(season, statistics, statistics.standings[2], {});
  assert.deepEqual(page.blocks[0].figures[0], {
    label: 'Place',
    value: '3',
    detail: 'of 4 · down 2 since 6 Jan',
  });
  assert.deepEqual(rowsOf(page, 'Head to head'), ['Bob 1 2 .333', 'Cat 0 1 .000']);
  assert.deepEqual(rowsOf(page, 'Latest legs').slice(2), ['13 Jan Bob L 30 – –', '6 Jan Bob W 18 140 40']);
});

test('the sample says that it is made up', () => {
  assert.match(seasonReport(sampleSeason(1)).subtitle, /made-up sample data/);
});

test('the longest streak may be one that is still running', () => {
  const wins = (count, winner, loser) => Array(count).fill(['2026-01-06', winner, loser]);
  const headline = (running) => {
    const season = league(['Ann', 'Bob'], [...wins(7, 'Ann', 'Bob'), ...wins(running, 'Bob', 'Ann')]);
    const { label, value, detail } = seasonReport(season).blocks[0].figures[3];
    return `${label} ${value} ${detail}`;
  };
  assert.deepEqual([6, 7, 8].map(headline), [
    'Longest streak 7 Ann',
    'Longest streak 7 Ann and Bob',
    'Longest streak 8 Bob, still running',
  ]);
});
