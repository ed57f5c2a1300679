import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawCup } from '../../../core/league/cups/edits.ts';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { sampleLeague } from '../../../core/league/sample.ts';
import { teamCalendar } from '../../../core/report/calendar.ts';
import { printoutOf, printoutsOffered } from '../../../core/report/printouts.ts';
import { assertTidy, league, printed, rowsOf } from './leagues.js';
import { context, fourTeams } from './team-leagues.js';

const season = fourTeams();
const pageOf = (request, from = season) => printoutOf(from, request).publications[0];
const tableOf = ({ blocks }, title) =>
  blocks.flatMap((block) => block.tables ?? block).find((block) => block.title === title);

test('the weekly sheet has the week’s results and feats, the table, and what comes next', () => {
  const sheet = pageOf({ kind: 'week' });
  assert.deepEqual(rowsOf(sheet, 'Results · Tue 13 Jan'), ['Ash 7–2 Oak', 'Elm P–P Fir ¹']);
  assert.deepEqual(tableOf(sheet, 'Results · Tue 13 Jan').footnotes, [
    '¹ Elm v Fir postponed, with no date yet: Snow.',
  ]);
  assert.deepEqual(rowsOf(sheet, 'Next fixtures · Tue 20 Jan'), ['Fir v Ash', 'Oak v Elm']);
  assert.deepEqual(rowsOf(sheet, 'League table'), [
    '1 Ash 2 2 0 0 12 6 +6 4 WW',
    '2 Fir 1 1 0 0 5 4 +1 2 W',
    '3 Elm 1 0 0 1 4 5 −1 0 L',
    '4 Oak ¹ 2 0 0 2 6 12 −6 −1 LL',
  ]);
  const { footnotes, dividers } = tableOf(sheet, 'League table');
  assert.deepEqual([footnotes, dividers[0]], [['¹ Oak deducted 1 point: Late card.'], 1]);
  assert.deepEqual(rowsOf(sheet, '180s and high finishes'), ['180s Ann ×2']);
  assert.deepEqual(rowsOf(sheet, 'Matches won'), ['1 Ann 1–0 100%', '2 Oli 0–1 0%']);
});

test('an earlier week knows nothing later, and those level share a place', () => {
  const sheet = pageOf({ kind: 'week', asOf: '2026-01-06' });
  assert.deepEqual(
    rowsOf(sheet, 'League table').map((row) => row.slice(0, 6)),
    ['1= Ash', '1= Fir', '3= Elm', '3= Oak'],
  );
  assert.deepEqual(rowsOf(sheet, '180s and high finishes'), ['High finishes Eve 121']);
  assert.deepEqual(rowsOf(sheet, 'Next fixtures · Tue 13 Jan'), ['Ash v Oak']);
});

test('a team’s own score comes first, at home or away', () => {
  assert.deepEqual(rowsOf(pageOf({ kind: 'teamFixtures', id: 'oak' }), 'Fixtures and results'), [
    'Tue 6 Jan Fir Away 4–5 L',
    'Tue 13 Jan Ash Away 2–7 L',
    'Tue 20 Jan Elm Home',
  ]);
});

test('the report opens on the tables, or has the sections asked for, in their order', () => {
  const titles = (request) => pageOf({ kind: 'report', ...request }).blocks.map(({ title }) => title);
  assert.equal(titles()[0], 'North division');
  assert.deepEqual(titles({ sections: ['fixtures', 'tables'] }), [
    'Fixtures · North division',
    'North division',
  ]);
});

test('a blank card has its teams, date, players and lines, and a QR code if it is given one', async () => {
  const request = {
    kind: 'cards',
    today: '2026-01-14',
    qrCodeOf: ({ home }) => (home === 'fir' ? [[true]] : undefined),
  };
  const pdf = await printed(printoutOf(season, request).draw);
  assertTidy(pdf);
  const [first, second, ...more] = pdf.pages.map(({ lines }) => lines.join('\n'));
  assert.match(first, /Fir v Ash\n20 January 2026.*Fay Ann.*Scan to score/s);
  assert.deepEqual([first.match(/Singles 501/g).length, first.match(/Pairs 501/g).length], [6, 3]);
  assert.match(second, /Oak v Elm/);
  assert.doesNotMatch(second, /Scan to score/);
  assert.deepEqual(more, []);
});

test('pages take the league’s language, with its dates and figures', () => {
  const sheet = pageOf({ kind: 'week' }, changeRules(season, { language: 'de', win: 2.5 }, context));
  assert.equal(sheet.subtitle, '7. Januar 2026 bis 13. Januar 2026');
  assert.equal(rowsOf(sheet, 'Tabelle')[1], '2 Fir 1 1 0 0 5 4 +1 2,5 S');
});

test('so do the teams’ calendars', () => {
  const sample = changeRules(sampleLeague('2026-12-25'), { language: 'nl' }, context);
  const text = sample.teams
    .map(({ id }) => teamCalendar(sample, id, new Date(0)).replaceAll('\r\n ', ''))
    .join('');
  for (const words of ['SUMMARY:Beehive – Anchor', 'uitgesteld naar', 'DESCRIPTION:Kwartfinales'])
    assert.ok(text.includes(words), words);
  assert.doesNotMatch(text, / v |postponed|awarded|finals/);
});

for (const [language, paper] of [
  ['en', 'a4'],
  ['fr', 'letter'],
])
  test(`each kind of page that the sample offers is tidy, in ${language} on ${paper}`, async () => {
    const sample = changeRules(sampleLeague('2026-12-25'), { language }, context);
    const pageCounts = { week: 2, fixtures: 2, card: 1, team: 1, teamFixtures: 1, cup: 1, sheet: 2 };
    const offers = new Map(printoutsOffered(sample).map((offer) => [offer.kind, offer]));
    assert.equal(offers.size, 10);
    for (const [kind, offer] of offers) {
      const pdf = await printed(printoutOf(sample, offer).draw, { paper });
      assert.equal(pdf.missing, '');
      assertTidy(pdf);
      if (kind in pageCounts) assert.equal(pdf.pages.length, pageCounts[kind], kind);
    }
  });

for (const count of [2, 5, 32, 33, 128])
  test(`a bracket of ${count} is one page, with every name`, async () => {
    const names = Array.from({ length: count }, (_, index) => `Entrant ${index + 1}.`);
    const players = league(names);
    const drawn = drawCup(
      players,
      { name: 'Open', of: 'players', entrants: players.players.map(({ id }) => [id]) },
      context,
    );
    const pdf = await printed(printoutOf(drawn, { kind: 'cup', id: drawn.cups[0].id }).draw, {
      paper: 'letter',
    });
    assertTidy(pdf);
    assert.equal(pdf.pages.length, 1);
    assert.deepEqual(
      names.filter((name) => !pdf.text.includes(name)),
      [],
    );
  });
