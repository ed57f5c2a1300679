import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layouts, parseLayouts } from '../../../core/mahjongg/index.ts';
import { writeKmahjongg } from '../../../core/mahjongg/layout-files/kmahjongg.ts';
import { readLayouts } from '../../../core/mahjongg/layout-files/read-layouts.ts';

const parse = (text, fileName = 'file', encoding = 'utf8') =>
  parseLayouts(Buffer.from(text, encoding), fileName);
const SLOTS = [
  [0, 0, 0],
  [3, 1, 0],
  [6, 2, 0],
  [1, 1, 2],
];

function gridRows(slots, width, height, depth, blank) {
  const rows = Array.from({ length: height * depth }, () => Array(width).fill(blank));
  for (const [x, y, z] of slots) rows[z * height + y][x] = '1';
  return rows.map((cells) => cells.join(''));
}

const kmahjongg = (slots) => ['kmahjongg-layout-v1.0', ...gridRows(slots, 32, 16, 5, '.')].join('\n');
const kyodai = (title, version = '6.0') =>
  `Kyodai ${version}\r\n${title}\r\n${gridRows(SLOTS, 34, 20, 5, '0').join('')}\r\n`;
const named = (name) => `${kmahjongg(SLOTS)}\n# name: ${name}`;
const gnome = (body) => `<mahjongg><map name="Mine">${body}</map></mahjongg>`;

test('KMahjongg 1.0 takes its name from the file', () => {
  assert.deepEqual(parse(kmahjongg(SLOTS), 'shapes/steps.layout'), [{ name: 'steps', slots: SLOTS }]);
});

test('KMahjongg 1.1 has a size, comments and a name, and may lack the k', () => {
  const lines = ['\ufeffmahjongg-layout-v1.1', '# name: Steps 1', 'w9', 'h4', '', 'd3', '# Level 1'];
  const text = [...lines, ...gridRows(SLOTS, 9, 4, 3, '.')].join('\r\n');
  assert.deepEqual(parse(text), [{ name: 'Steps 1', slots: SLOTS }]);
});

test('Kyodai 3.0 and 6.0 drop the category from the name', () => {
  for (const version of ['3.0', '6.0'])
    assert.deepEqual(parse(kyodai('Steps 11::Shapes', version)), [{ name: 'Steps 11', slots: SLOTS }]);
});

test('names survive in their format’s encoding, and in any that has a byte order mark', () => {
  assert.equal(parse(named('Château'))[0].name, 'Château');
  assert.equal(parse(`\ufeff${named('Château')}`, 'file', 'utf16le')[0].name, 'Château');
  assert.equal(parse(`\ufeff${kyodai('Château')}`)[0].name, 'Château');
  assert.equal(
    parse(kyodai('\x8aimon\x92s \x80 CAF\xc9\x92S'), 'file', 'latin1')[0].name,
    'Šimon’s € CAFÉ’S',
  );
  assert.equal(parse(kyodai('Château'), 'file', 'latin1')[0].name, 'Château');
  assert.equal(parse(`\ufeff${kyodai('Château')}`, 'file', 'utf16le')[0].name, 'Château');
});

test('a name in another encoding than its format’s is refused, with the one to use', () => {
  for (const name of ['Château', 'Šimon', 'Дракон', '龍', 'O’Brien'])
    assert.throws(() => parse(kyodai(name)), /garbled name.*Windows-1252/);
  assert.throws(() => parse(named('Château'), 'file', 'latin1'), /garbled name.*UTF-8/);
  assert.equal(parse(`${named('Steps')}\n# by Zoë`, 'file', 'latin1')[0].name, 'Steps');
});

test('GNOME has several maps, in whole tiles, with z inherited from the layer', () => {
  const [first, second] = parse(`<?xml version="1.0"?>
    <!-- <map name="Not this one"> -->
    <mahjongg>
      <map scorename="x" name='Cat &amp; Caf&#233; > all'>
        <layer z="1"><row y="0.5" left="0.5" right="1.5"/><tile x="0" y="0" z="3"></tile></layer>
        <tile x = "4" y="0" />
      </map>
      <map _name="Second">
        <block z="0" left="0" right="1" top="0" bottom="1"/>
        <column z="1" x="0.5" top="0" bottom="1"/>
      </map>
    </mahjongg>`);
  assert.deepEqual(first, {
    name: 'Cat & Café > all',
    slots: [
      [8, 0, 0],
      [1, 1, 1],
      [3, 1, 1],
      [0, 0, 3],
    ],
  });
  assert.equal(second.name, 'Second');
  assert.equal(second.slots.join(' '), '0,0,0 2,0,0 0,2,0 2,2,0 1,0,1 1,2,1');
});

test('Mah has several boards, whose rows hold one x, or several and runs', () => {
  const boards = [
    {
      name: 'Château',
      map: [
        [0, [[0, [0, [4, 2]]]]],
        [1, [[1, 5]]],
      ],
    },
    { map: [[0, [[0, [[0, 2]]]]]] },
  ];
  const found = parse(`\ufeff${JSON.stringify({ mah: '1.0', boards }, null, 1)}`, 'two.mah');
  assert.deepEqual(
    found.map(({ name, slots }) => `${name} ${slots.join(' ')}`),
    ['Château 0,0,0 4,0,0 6,0,0 5,1,1', 'two 0,0,0 2,0,0'],
  );
});

test('xmahjongg has a line a tile: row, column and level', () => {
  const text = `# Steps\r\n\r\n${SLOTS.map(([x, y, z]) => ` ${y}\t${x}  ${z} # a tile`).join('\r\n')}`;
  assert.deepEqual(parse(text, 'steps'), [{ name: 'steps', slots: SLOTS }]);
});

test('a KMahjongg file that we write reads back the same', () => {
  for (const layout of [...Object.values(layouts), { name: 'Zoë’s #1 龍', slots: SLOTS }])
    assert.deepEqual(parse(writeKmahjongg(layout)), [layout]);
});

for (const [what, text, cause, message] of [
  ['an empty file', '', 'notALayout', /"bad.file" is not a layout file/],
  ['a web page', '<html><map name="x"></map></html>', 'notALayout', /KMahjongg.*Kyodai.*GNOME/],
  ['an odd count', kmahjongg(SLOTS.slice(1)), 'oddTiles', /odd number of tiles \(3\)/],
  [
    'overlapping tiles',
    kmahjongg([
      [0, 0, 1],
      [1, 1, 1],
    ]),
    'overlap',
    /overlapping tiles on level 1, at x 1, y 1/,
  ],
  ['one place used twice', gnome('<tile x="1" y="1"/>'.repeat(2)), 'overlap', /"Mine" in bad.file/],
  ['a grid with no tiles', kmahjongg([]), 'noTiles', /no tiles/],
  ['a file with no maps', '<mahjongg></mahjongg>', 'noTiles', /no tiles/],
  ['a KMahjongg file cut short', kmahjongg(SLOTS).slice(0, 900), 'damaged', /cut short/],
  ['a width of nothing', 'kmahjongg-layout-v1.1\nw0\nh2\nd1\n1.1.', 'damaged', /damaged/],
  ['a Kyodai file cut short', kyodai('Steps').slice(0, 900), 'damaged', /cut short/],
  ['a Kyodai header alone', 'Kyodai 6.0', 'damaged', /cut short/],
  [
    'a GNOME file cut short',
    '<mahjongg><map name="x"><row y="0" left="0" right="1"/>',
    'damaged',
    /cut short/,
  ],
  ['an unclosed script', '<mahjongg><script></mahjongg>', 'damaged', /damaged/],
  ['endless nesting', gnome('<layer>'.repeat(100_000)), 'damaged', /damaged/],
  ['5 MB of tiles', `Kyodai 6.0\nOnes\n${'1'.repeat(5e6)}`, 'fileTooBig', /limit is 1 MB/],
  ['nearly 1 MB of tiles', `Kyodai 6.0\nOnes\n${'1'.repeat(9e5)}`, 'tooBig', /576 tiles/],
  ['an endless name', kyodai('x'.repeat(201)), 'nameTooLong', /200 characters/],
  ['endless maps', `<mahjongg>${'<map/>'.repeat(201)}</mahjongg>`, 'tooManyLayouts', /200 layouts/],
  ['a Mah file cut short', '{"mah":"1.0","boards":[{"map":[[0,', 'damaged', /cut short/],
  ['an endless run', '{"boards":[{"map":[[0,[[0,[[0,1e12]]]]]]}]}', 'tooBig', /576 tiles/],
  ['an xmahjongg file cut short', '0 0 0\n0 2 0\n2 0', 'damaged', /cut short/],
  ['a place in words', gnome('<tile x="one" y="0"/>'), 'damaged', /damaged/],
  ['a third of a tile', gnome('<row y="0.3" left="0" right="1"/>'), 'damaged', /damaged/],
  ['an endless block', gnome('<block left="0" right="1e9" top="0" bottom="1e9"/>'), 'tooBig', /576 tiles/],
  ['a tile far away', gnome('<row y="9000" left="0" right="1"/>'), 'tooBig', /too big/],
])
  test(`${what} is refused with its cause`, () => {
    assert.throws(() => readLayouts(Buffer.from(text), 'bad.file'), { code: cause });
    assert.throws(() => parse(text, 'bad.file'), message);
  });
