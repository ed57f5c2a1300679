import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newLeague } from '../support/dartmgr.js';
import { workbook } from '../support/workbook.js';

const legs = async (league) =>
  (await league.json('game', 'list')).map(({ date, winner, loser, darts }) =>
    [date, winner, loser, darts].join('|'),
  );

test('reads any separator, encoding and line ending as the same rows', async () => {
  const league = await newLeague();
  const text = (mark, end = '\r\n') =>
    ['Autumn, week 1; "A" league', '', 'Date_Winner_Loser_Darts', '24/08/2025_Zoë_"Šime, Jr"_24', '']
      .join(end)
      .replaceAll('_', mark);
  await league.importText(text(','));
  assert.deepEqual(await legs(league), ['2025-08-24|Zoë|Šime, Jr|24']);
  const forms = [
    `\ufeff${text(';')}`,
    text('|', '\r'),
    `sep=!\n${text('!', '\n')}\x1a`,
    text(', '),
    Buffer.from(`\ufeff${text('\t')}`, 'utf16le'),
    Buffer.from(`\ufeff${text('\t')}`, 'utf16le').swap16(),
    Buffer.from(text(';').replace('Š', '\x8a'), 'latin1'),
  ];
  for (const form of forms)
    assert.match((await league.importText(form)).stdout, /Imported 0 .*\n.*Skipped 1 row/);
  const unmarked = Buffer.from(text('\t'), 'utf16le').swap16();
  await assert.rejects(league.importText(unmarked), /no byte order mark, add --encoding utf-16/);
  assert.match((await league.importText(unmarked, '--encoding', 'utf-16be')).stdout, /Skipped 1 row/);
  const cyrillic = Buffer.from('winner,loser\n\xdf\xed,Zoe', 'latin1');
  assert.match((await league.importText(cyrillic, '--encoding', 'windows-1251')).stdout, /Ян/);
});

test('reads every sheet of a workbook, with its date cells', async () => {
  const league = await newLeague('--players', '7');
  const header = ['Date', 'Time', 'Winner', 'Loser', 'Darts', 'Dud'];
  const sheets = {
    Notes: [['Bring chalk']],
    'Week 1': [['Autumn'], [], header, [new Date('2025-09-07T19:03Z'), null, 'Ann', 'Bob', 24, false]],
    'Week 2': [
      header,
      [new Date('2025-09-14'), new Date('1899-12-30T20:10Z'), 'Bob', 7, 30],
      [],
      [new Date('2025-09-15'), null, 'Ann', 7],
    ],
  };
  assert.match((await league.importText(workbook(sheets), '--sheet', 'week 1')).stdout, /Imported 1 leg/);
  assert.match((await league.importText(workbook(sheets))).stdout, /"Notes" has no results/);
  assert.deepEqual(await legs(league), [
    '2025-09-07 19:03|Ann|Bob|24',
    '2025-09-14 20:10|Bob|7|30',
    '2025-09-15|Ann|7|',
  ]);

  sheets['Week 2'][3].push(5);
  await assert.rejects(league.importText(workbook(sheets)), /Sheet "Week 2", line 4: .*darts/);
});

test('a formula’s error in a workbook is named, and never read as an empty cell', async () => {
  const league = await newLeague();
  const rows = (...cells) => workbook({ Week: [['Winner', 'Loser', 'Darts'], cells] });
  await assert.rejects(league.importText(rows('Zoë', 'Bob', { error: '#REF!' })), /line 2: darts is #REF!/);
  await assert.rejects(league.importText(rows('Zoë', { error: '#N/A' })), /line 2: loser is #N\/A/);
  const { stdout } = await league.importText(rows('Zoë', 'Bob', { error: '#N/A' }));
  assert.match(stdout, /Zoë, Bob[^]*line 2: #N\/A was read as not known, for darts/);
});

test('a bad file changes nothing, and its message names the cause', async () => {
  const league = await newLeague();
  const before = league.read('league.season.json');
  const files = [
    ['', /is empty/],
    ['Ann,Bob\nCat,Dan', /no header row/],
    ['winner,loser,note\nAnn,Bob,"two\nlines"\nAnn,,', /Line 4: There is no loser/],
    ['winner,loser\nAnn,Bob\n"Cat,Dan\nAnn,Bob', /line 3: a quotation mark/],
    ['PK\x03\x04 cut short', /save it as xlsx or CSV/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old xls/],
    ['{"type": "taproom-season", "version": "2.0"}', /newer/],
  ];
  for (const [content, message] of files) await assert.rejects(league.importText(content), message);
  assert.equal(league.read('league.season.json'), before);
});

test('says so when a file has been corrected', async () => {
  const league = await newLeague();
  const text = 'date,winner,loser,darts\n2026-01-06,Ann,Bob,24\n2026-01-06,Cat,Dan,30';
  await league.importText(text);
  const { stderr } = await league.importText(text.replace('30', '33'));
  assert.match(stderr, /Line 3, against .*Cat beat Dan, 30 darts[^]*--corrections replace/);
  await league.run('import', 'results.csv', '--corrections', 'replace');
  assert.deepEqual(await legs(league), ['2026-01-06|Ann|Bob|24', '2026-01-06|Cat|Dan|33']);
});

test('a name such as =1+1 stays text in CSV, and comes back as it was', async () => {
  const [league, other] = [await newLeague(), await newLeague()];
  await league.importText('date,winner,loser\n2026-01-06,=1+1,"Ελένη ""E"", Jr"');
  const { stdout } = await league.run('export', '--format', 'csv', '--out', '-');
  assert.match(stdout, /^\ufeffdate,.*\r\n2026-01-06,'=1\+1,/);
  await other.importText(stdout);
  assert.deepEqual(await legs(other), await legs(league));
});

test('overlong names and deep JSON are refused in a few words, at their limits', async () => {
  const league = await newLeague('--players', 'Ann');
  const long = 'x'.repeat(30_000);
  league.write('long.csv', `winner,loser,winner_team\nAnn,Bob\n${long},Bob\nAnn,Bob,${long}`);
  const nest = `{"later": ${'['.repeat(100_000)}${']'.repeat(100_000)},`;
  league.write('deep.json', league.read('league.season.json').replace('{', nest));
  for (const [call, message] of [
    ['import long.csv --add-players', /Line 3: .*200.*\n.*Line 4: .*200/],
    [`player add ${long}`, /200/],
    [`player remove ${long}`, /no player "x+…"/],
    ['import deep.json', /^deep.json: .*100/],
    ['merge deep.json', /^deep.json: .*100/],
  ]) {
    const { code, stderr } = await league.attempt(...call.split(' '));
    assert.equal(code, 1);
    assert.match(stderr, message);
    assert.ok(stderr.length < 500, stderr.slice(0, 200));
  }
});

test('columns are named once; a dry run remembers nothing, and undo forgets', async () => {
  const league = await newLeague();
  const text = 'Champ,Chump\nAnn,Bob';
  const choices = ['--column', 'Champ=winner', '--column', '2=loser'];
  assert.match((await league.importText(text, ...choices, '--dry-run')).stdout, /Imported 1 leg/);
  await assert.rejects(league.importText(text), /--column/);
  await league.importText(text, ...choices);
  assert.match((await league.importText('Chump,Champ\nAnn,Cy')).stdout, /Imported 1 leg/);
  await assert.rejects(league.importText(text, '--column', 'Champ'), /ended with 2: --column takes a header/);
  await league.run('undo');
  await league.run('undo');
  await assert.rejects(league.importText(text), /--column/);
});

test('a workbook sets a league up, slips are questioned, and the fixtures come out again', async () => {
  const league = await newLeague();
  const Teams = [
    ['Team', 'Pub', 'Players'],
    ['Crown', 'The Crown', 'Ann, Ghost Player'],
    ['Crwon', 'Bell', 'Bob'],
  ];
  const Fixtures = [
    ['Date', 'Home', 'Away', 'Score'],
    ['2026-01-06', 'Crown', 'Crwon', '5-4'],
  ];
  const { stdout, stderr } = await league.importText(workbook({ Fixtures, Teams }));
  assert.match(stdout, /1 new fixture, 2 teams and 3 players/);
  assert.match(stderr, /Crwon is much like Crown[^]*Ghost Player looks like a stand-in/);
  const exported = await league.run('export', '--table', 'fixtures', '--out', '-');
  assert.match(exported.stdout, /\n2026-01-06,,Crown,Crwon,5,4\r/);
  assert.match(exported.stderr, /leaves out 2 venues/);
});
