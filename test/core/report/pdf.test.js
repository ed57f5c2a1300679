import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { coachCard } from '../../../core/report/content/coach-card.ts';
import { drawCoachCard } from '../../../core/report/pdf/coach-card.ts';
import { weeklyNewsletter } from '../../../core/report/content/newsletter.ts';
import { drawPublication } from '../../../core/report/pdf/publication.ts';
import { playerPage } from '../../../core/report/content/player-page.ts';
import { scoreSheet } from '../../../core/report/content/score-sheet.ts';
import { drawScoreSheet } from '../../../core/report/pdf/score-sheet.ts';
import { seasonReport } from '../../../core/report/content/season-report.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { assertTidy, crowd, league, printed } from './leagues.js';

const DEJAVU = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
const LONG_NAMES = [
  'Bartholomew Featherstonehaugh-Cholmondeley the Third of Upper Slaughter',
  'W'.repeat(60),
];

const publish = (publication, options) => printed((pages) => drawPublication(pages, publication), options);
const sheetOf = (season, options) => printed((pages) => drawScoreSheet(pages, scoreSheet(season)), options);

for (const [count, paper] of [
  [0, 'a4'],
  [2, 'letter'],
  [20, 'a4'],
  [30, 'letter'],
  [200, 'a4'],
])
  test(`every kind of page is tidy for ${count} players with long names, on ${paper}`, async () => {
    const season = crowd(count, (number) => LONG_NAMES[number - 1] ?? `Player ${number}`);
    const scope = { title: LONG_NAMES.join(' '), since: '2026-01-13' };
    const statistics = seasonStatistics(season, scope);
    const publications = [
      seasonReport(season, scope),
      weeklyNewsletter(season, scope, 'A word from the editor. '.repeat(400)),
      ...statistics.standings.slice(0, 1).map((player) => playerPage(season, statistics, player, scope)),
    ];
    for (const publication of publications) assertTidy(await publish(publication, { paper }));
    assertTidy(await sheetOf(season, { paper }));
  });

test('200 players flow over pages under repeated heads, and none is lost', async () => {
  const { pages, lines } = await publish(seasonReport(crowd(200)));
  assert.equal(pages[1].lines[0], 'Standings (continued)');
  assert.match(pages[1].lines[1], /^# Move Player Team P W L Ratio Average/);
  const standings = lines.slice(0, lines.indexOf('Division 2')).join('\n');
  for (const part of [standings, lines.slice(lines.indexOf('Form')).join('\n')])
    assert.equal(new Set(part.match(/Player \d+/g)).size, 200);
});

for (const paper of ['a4', 'letter'])
  test(`a busy week’s newsletter is one page of ${paper}, and a busier one runs on, losing no result`, async () => {
    for (const [meetings, pages] of [
      [45, 1],
      [60, 1],
      [90, 1],
      [120, 1],
      [200, 3],
    ]) {
      const pdf = await publish(weeklyNewsletter(crowd(meetings), {}, 'Finals on Friday.'), { paper });
      assertTidy(pdf);
      assert.equal(pdf.pages.length, pages, `${meetings} meetings`);
      assert.equal(pdf.text.match(/1–0/g).length, meetings);
    }
  });

test('a player’s page is one page, with sixty opponents too', async () => {
  const rivals = Array.from({ length: 60 }, (_, index) => `Rival ${index + 1}`);
  const season = league(
    ['Ann', ...rivals],
    rivals.map((rival) => ['2026-01-06', 'Ann', rival]),
  );
  const statistics = seasonStatistics(season);
  const pdf = await publish(playerPage(season, statistics, statistics.standings[0], {}), { paper: 'letter' });
  assertTidy(pdf);
  assert.equal(pdf.pages.length, 1);
  assert.equal(new Set(pdf.text.match(/Rival \d+/g)).size, 60);
});

test('a long name is wrapped, never cut', async () => {
  const { text } = await publish(seasonReport(crowd(2, (number) => LONG_NAMES[number - 1])));
  for (const word of LONG_NAMES[0].split(/[ -]/)) assert.ok(text.includes(word), word);
});

test('Latin, Greek and Cyrillic names are read back intact', async () => {
  const names = ['Zoë Tomáš', 'Łukasz Çağla', 'Nguyễn Þór', 'Γιώργος Αλεξίου', 'Дмитрий Їжак', 'AΑА oοо'];
  const { text, missing } = await publish(seasonReport(league(names)));
  for (const name of names) assert.ok(text.includes(name), name);
  assert.equal(missing, '');
});

test('other scripts are reported as missing, or are printed from another font', async () => {
  const report = seasonReport(league(['Ann ნინო', 'Bob']));
  const without = await publish(report);
  assert.match(without.missing, /ნ ი ო/);
  assert.match(without.text, /Ann \?{4}/);
  const { text, missing } = await publish(report, { fonts: [DEJAVU] });
  assert.match(text, /Ann ნინო/);
  assert.equal(missing, '');
});

test('each copy starts a page and is numbered by itself', async () => {
  const { pages } = await sheetOf(league(['Ann']), { copies: 3 });
  assert.deepEqual(
    pages.map(({ lines }) => lines.at(-1)),
    Array(3).fill('Tuesday League · Score sheet Page 1 of 1'),
  );
});

test('the score sheet has the players, the checkouts and the fields of an import', async () => {
  const { text } = await sheetOf(league(['Ann', 'Bob']));
  assert.match(text, /1 Ann 2 Bob/);
  assert.match(text, /170 T20 T20 DB/);
  assert.match(text, /Date Winner Loser Darts Checkout Winner high Loser high Loser left First Dud/);
});

for (const dartLimit of [9, 51, 99, 102, 201, null])
  test(`the score sheet’s rows run to a dart limit of ${dartLimit}`, async () => {
    const sheet = await sheetOf(league([], [], { dartLimit }));
    const inGrid = sheet.pages.flatMap(({ items }) =>
      items.filter(({ x, text }) => x < 300 && /^\d+$/.test(text)),
    );
    const darts = new Set(inGrid.map(({ text }) => Number(text)).filter((number) => number !== 501));
    const expected = Array.from({ length: (dartLimit ?? 99) / 3 }, (_, row) => 3 * row + 3);
    assert.deepEqual(
      [...darts].sort((a, b) => a - b),
      expected,
    );
    assertTidy(sheet);
  });

test('a checkout card is one page, with the player’s own routes and best aim', async () => {
  const values = Array.from({ length: 35 }, (_, row) =>
    Array.from({ length: 35 }, (_, column) => (row + column) / 5),
  );
  const card = {
    name: LONG_NAMES[0],
    assumption: 'Darts land round their aim.',
    sigmaMm: 26.9,
    basis: '312 visits',
    routes: Array.from({ length: 169 }, (_, index) => ({
      score: index + 2,
      darts: ['T19', 'S12', 'D16'],
      differs: index % 2 === 0,
    })),
    heat: { stepMm: 10, values },
    bestAim: { xMm: -41, yMm: -98, expected: 13.6, target: 'T19' },
    dartsSaved: 1.26,
  };
  const pdf = await printed((pages) => drawCoachCard(pages, coachCard(card)), { paper: 'letter' });
  assertTidy(pdf);
  assert.equal(pdf.pages.length, 1);
  for (const part of ['27 mm', '13.6 points a dart', '1.3', '170 T19 S12 D16', card.assumption])
    assert.ok(pdf.text.includes(part), part);
});
