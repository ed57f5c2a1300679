import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explainImport } from '../../../core/import/explain.ts';
import { importTables } from '../../../core/import/import-tables.ts';
import { readImportFile } from '../../../core/import/read-file.ts';
import { context, emptySeason } from './importing.js';
import { workbook } from '../../support/workbook.js';

const NAMES = [
  ...['Zoë', 'Šimon', 'O’Brien', 'José', 'Renée', 'Björn', 'Müller', 'François', 'Søren', 'Åsa', 'Seán Ó Sé'],
  ...[
    'Siân',
    'Niño',
    'Žofie',
    'Þórður',
    'Weiß',
    'JOÃO',
    'Loïc',
    'Éric',
    'Jääskeläinen',
    'Conceição',
    'Lœtitia',
  ],
  ...[
    'André’s Lad',
    'Phil “The Pint” Day',
    'D´Arcy',
    'Mª Luisa',
    'Gal·la',
    'Ann – Bob',
    'CHLOË',
    'Dee ‘Bull’',
  ],
];
const WESTERN_EXTRAS = { Š: 0x8a, Ž: 0x8e, '‘': 0x91, '’': 0x92, '“': 0x93, '”': 0x94, '–': 0x96, œ: 0x9c };
const western = (text) => Uint8Array.from(text, (letter) => WESTERN_EXTRAS[letter] ?? letter.charCodeAt(0));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const SAVED_AS = [
  Buffer.from,
  (text) => Buffer.from(`\ufeff${text}`),
  utf16,
  (text) => utf16(text).swap16(),
  western,
];

async function legsIn(bytes, options) {
  const { source } = await readImportFile(bytes, options);
  return importTables(emptySeason(), source, {}, context).reading.legs;
}
const winnersIn = async (bytes, options) => (await legsIn(bytes, options)).map(({ cells }) => cells.winner);
const refusalOf = (bytes, options) =>
  legsIn(bytes, options).then(
    () => 'It was read.',
    (refusal) => explainImport(refusal, 'file'),
  );

test('one short name reads the same in UTF-8, UTF-16 and Windows-1252', async () => {
  for (const name of NAMES)
    for (const title of ['', 'The results of the night and the winner of the match\n'])
      for (const save of SAVED_AS)
        assert.deepEqual(await winnersIn(save(`${title}winner,loser\n${name},Bob`)), [name]);
});

test('the only accent may come at the end of a long file', async () => {
  for (const save of SAVED_AS)
    assert.equal((await winnersIn(save(`winner,loser\n${'Ann,Bob\n'.repeat(2000)}Zoë,Bob`))).at(-1), 'Zoë');
});

test('--encoding windows-1252 gives its own letters as typed', async () => {
  const bytes = western('winner,loser\nŠimon,Bob\nO’Brien,Bob');
  assert.deepEqual(await winnersIn(bytes, { encoding: 'windows-1252' }), ['Šimon', 'O’Brien']);
  assert.match(await refusalOf(bytes, { encoding: 'klingon' }), /no encoding "klingon"/);
  assert.match(await refusalOf(bytes, { encoding: 'utf-8' }), /line 2: .* looks garbled/);
});

test('a garbled name is refused, and --encoding is the way out', async () => {
  for (const [written, encoding, name] of [
    ['\xc8\xe2\xe0\xed', 'windows-1251', 'Иван'],
    ['\xc5\xeb\xdd\xed\xe7', 'windows-1253', 'Ελένη'],
    ['\xa3ukasz', 'windows-1250', 'Łukasz'],
    ['Pawe\xb3', 'windows-1250', 'Paweł'],
    ['Jos\x8e', 'macintosh', 'José'],
    ['Zo\x91', 'macintosh', 'Zoë'],
    ['ANDRÉ’S LAD', 'windows-1252', 'ANDRÉ’S LAD'],
    ['Ca\xa3h', 'windows-1252', 'Ca£h'],
  ]) {
    const bytes = western(`winner,loser\n${written},Bob`);
    assert.match(await refusalOf(bytes), /^file, line 2: ".+" looks garbled[^]*--encoding/, name);
    assert.deepEqual(await winnersIn(bytes, { encoding }), [name]);
  }
  const mixed = Buffer.concat([Buffer.from('winner,loser\nZoë,Bob\n'), western('José,Bob')]);
  assert.match(await refusalOf(mixed), /"ZoÃ«" looks garbled.*mix of two/);
  assert.match(await refusalOf(Buffer.from('winner,loser\nZoÃ«,Bob')), /looks garbled/);
});

const RESULTS = {
  Week: [
    ['Winner', 'Loser'],
    ['Ann', 'Bob'],
  ],
};
const value = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`;
const formatted = (row) => `<row r="${row}"><c r="A${row}" s="1"/></row>`;

test('a stray value far from the results is refused by its cell', async () => {
  assert.match(
    await refusalOf(workbook(RESULTS, value('XFD', 1048576))),
    /sheet "Week": the cell XFD1048576/,
  );
  assert.match(await refusalOf(workbook(RESULTS, value('XFD', 3) + value('A', 900))), /the cell XFD3 /);
  assert.deepEqual(await winnersIn(workbook(RESULTS, value('Z', 500))), ['Ann']);
});

test('formatted empty rows are passed over, up to a limit that is named', async () => {
  assert.deepEqual(await winnersIn(workbook(RESULTS, formatted(3) + formatted(1048576))), ['Ann']);
  const rows = Array.from({ length: 200_000 }, (_, index) => formatted(index + 3)).join('');
  assert.match(await refusalOf(workbook(RESULTS, rows)), /the cell A200001.*200,000 rows/);
  assert.deepEqual(await winnersIn(Buffer.from(`winner,loser\nAnn,Bob\n${',\r\n'.repeat(200_000)}`)), [
    'Ann',
  ]);
});

test('a cell of a megabyte is refused in a few words', async () => {
  const name = 'x'.repeat(1e6);
  for (const bytes of [
    Buffer.from(`winner,loser\n${name},Bob`),
    workbook({
      Week: [
        ['Winner', 'Loser'],
        [name, 'Bob'],
      ],
    }),
  ]) {
    const message = await refusalOf(bytes);
    assert.match(message, /line 2: a cell has 1,000,000 characters, and may have 32,767/);
    assert.ok(message.length < 300);
  }
});

test('lines are numbered as an editor shows them', async () => {
  const text = '\nwinner,loser,note\n\nAnn,Bob,"two\n\nlines"\n,,\n  \n\nCy,Bob\n\n';
  assert.deepEqual(
    (await legsIn(Buffer.from(text))).map(({ line }) => line),
    [4, 10],
  );
  assert.match(await refusalOf(Buffer.from(`${text}"Dee,Bob`)), /line 12: a quotation mark/);
});
