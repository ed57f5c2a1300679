import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { localPaper } from '../../../cli/printing/options.ts';
import { newFolder, newLeague } from '../../support/dartmgr.js';
import { readPdf } from '../../support/pdf.js';

const pdfIn = (folder, name) => readPdf(folder.read(name, null));

/** A collection of one font, the kind of file in which Windows keeps its East Asian fonts. */
function collectionOf(font) {
  const header = Buffer.from('ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10', 'latin1');
  const moved = Buffer.from(font);
  for (let table = 0, at = 20; table < font.readUInt16BE(4); table++, at += 16)
    moved.writeUInt32BE(font.readUInt32BE(at) + header.length, at);
  return Buffer.concat([header, moved]);
}

test('the paper follows the locale', () => {
  for (const [env, paper] of [
    [{}, 'a4'],
    [{ LANG: 'C.UTF-8' }, 'a4'],
    [{ LANG: 'en_US.UTF-8' }, 'letter'],
    [{ LANG: 'fr_CA' }, 'letter'],
    [{ LANG: 'ca_ES' }, 'a4'],
    [{ LANG: 'en_US', LC_PAPER: 'en_GB' }, 'a4'],
    [{ LC_ALL: 'es-Latn-MX', LC_PAPER: 'en_GB' }, 'letter'],
    [{ LC_ALL: 'de_DE', PAPERSIZE: 'Letter' }, 'letter'],
  ])
    assert.equal(localPaper(env, 'linux'), paper, JSON.stringify(env));
});

test('--paper overrules the locale', async () => {
  const folder = newFolder({ LC_ALL: 'en_US.UTF-8', PAPERSIZE: '' });
  await folder.run('sample');
  await folder.run('sheet', '--pdf', 'local.pdf');
  await folder.run('sheet', '--pdf', 'asked.pdf', '--paper', 'A4');
  const sizeOf = async (name) =>
    (await pdfIn(folder, name)).pages.map(({ width, height }) => [width, height]);
  assert.deepEqual([await sizeOf('local.pdf'), await sizeOf('asked.pdf')], [[[612, 792]], [[595, 842]]]);
});

test('a name in another script gets a warning that names --font, and --font prints it', async () => {
  const league = await newLeague('--players', 'ნინო,Bob');
  assert.match((await league.run('report', '--pdf')).stderr, /Warning: .*ნ ი ო\nAdd --font/);
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  league.write('fonts.ttc', collectionOf(readFileSync(font)));
  for (const file of [font, 'fonts.ttc']) {
    assert.doesNotMatch((await league.run('report', '--pdf', '--font', file)).stderr, /Warning/);
    assert.match((await pdfIn(league, 'league-report.pdf')).text, /ნინო/);
  }
});

test('the blank spreadsheet imports once filled in, and is then never written over', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  await league.run('sheet', '--csv');
  const filled = `${league.read('league-sheet.csv')}2026-01-06,Ann,Bob,18,40,140,100,201,Ann,no\r\n`;
  league.write('league-sheet.csv', filled);
  await league.run('import', 'league-sheet.csv');
  assert.deepEqual(
    (await league.report()).standings.map(({ average }) => average),
    [83.5, 60],
  );
  assert.match((await league.run('sheet', '--csv')).stderr, /league-sheet-2\.csv/);
  assert.equal(league.read('league-sheet.csv'), filled);
  assert.ok(!league.has('league-sheet.pdf'));
});

test('the blank spreadsheet has semicolons where Excel expects them, and is imported so', async () => {
  const folder = newFolder({ LC_ALL: 'de_DE.UTF-8' });
  await folder.run('init', 'League', '--players', 'Ann,Bob');
  await folder.run('sheet', '--csv');
  const blank = folder.read('league-sheet.csv');
  assert.match(blank, /^\ufeffdate;winner;loser;/);
  folder.write('filled.csv', `${blank}2026-01-06;Ann;Bob;18;40;140;100;201;Ann;no\r\n`);
  await folder.run('import', 'filled.csv');
  assert.equal((await folder.report()).standings[0].average, 83.5);
});

test('the newsletter is one page, with the editor’s text as Notepad saves it', async () => {
  const folder = newFolder();
  await folder.run('sample');
  folder.write('notes.txt', Buffer.from('\ufeffWell done, Zoë!\r\n\r\nSubs are £5.', 'utf16le'));
  await folder.run('newsletter', '--text', 'Finals on Friday.', '--text-file', 'notes.txt');
  const { pages, text } = await pdfIn(folder, 'top-flights-newsletter.pdf');
  assert.equal(pages.length, 1);
  assert.match(text, /Finals on Friday\.\nWell done, Zoë!\nSubs are £5\.\nRecords[^]*Movers[^]*Results/);

  folder.write('notes.docx', 'PK\x03\x04\0\0');
  assert.match((await folder.attempt('newsletter', '--text-file', 'notes.docx')).stderr, /not plain text/);
});

test("the sample's score sheet and coach card say that it is made up, and a real season's do not", async () => {
  const sample = newFolder();
  await sample.run('sample');
  for (const [folder, madeUp] of [
    [sample, true],
    [await newLeague('--players', 'Ann,Bob'), false],
  ]) {
    const [{ name }] = (await folder.json('report')).standings;
    for (const call of [['sheet'], ['coach', name, '--average', '40']]) {
      await folder.run(...call, '--pdf', 'page.pdf');
      assert.equal(/made-up/i.test((await pdfIn(folder, 'page.pdf')).text), madeUp, call[0]);
    }
  }
});

test('the newsletter keeps to its week, and names a leg dated years ahead', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  await league.importText('date,winner,loser\n2026-01-06,Ann,Bob\n2062-01-06,Bob,Ann\n');
  const { stdout, stderr } = await league.run('newsletter', '--html', '-');
  assert.match(stdout, /31 December 2025 to 6 January 2026/);
  const [, id] = /1 leg dated in the future.*game edit (\S+) --date/.exec(stderr);
  await league.run('game', 'edit', id, '--date', '2026-01-06');
  assert.equal((await league.run('newsletter', '--html', '-')).stderr, '');
});
