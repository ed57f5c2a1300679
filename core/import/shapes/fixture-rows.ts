// Teams' nights: a row a fixture, with or without its score, or a row for each line of its card.
import { STANDARD_CRICKET, type GameFormat } from '../../darts/game-format.ts';
import type { Both } from '../../league/types.ts';
import { nameKey } from '../../season/people.ts';
import type { Block } from '../columns/blocks.ts';
import { plainDigits, scoreIn } from '../columns/cell-kinds.ts';
import { hasColumns } from '../columns/fit.ts';
import type { Column, Fields } from '../columns/names.ts';
import { readEach } from '../problems.ts';
import { importRefusal } from '../refusal.ts';
import { isBlank, readChoice, readNumber, refuseFormulaErrors } from '../results/values.ts';
import { entriesOf, namesInCell, type Entry, type Names } from './entries.ts';
import { hasScore } from './leg-rows.ts';
import type { FixtureRow, LineRow, Reading } from './reading.ts';
import { readLegsWon, readScore, SCORE_COLUMNS } from './scores.ts';

const OF_A_FIXTURE: Column[] = [
  'date',
  'team_1',
  'team_2',
  'player_1',
  'player_2',
  'division',
  'venue',
  ...SCORE_COLUMNS,
];
const OF_A_LINE: Column[] = [
  'line',
  'match',
  'game',
  'worth',
  'per',
  'partner_1',
  'partner_2',
  '180s_1',
  '180s_2',
  'checkout_1',
  'checkout_2',
];
const BYE = /^(bye|free( week)?|no (game|match)|exempt|spielfrei|frei|vrij)$/i;

export const isCardRows = (block: Block): boolean =>
  hasScore(block) && hasColumns(block.columns, 'team_1', 'team_2', 'player_1', 'player_2');

function fixtureOf({ sheet, line, fields, lastDate }: Entry, written: (string | undefined)[]): FixtureRow {
  const teams = written.map((name = '', end) => {
    if (isBlank(name)) throw importRefusal('missingName', { role: end ? 'away team' : 'home team' });
    return name;
  }) as Both<string>;
  if (nameKey(teams[0]) === nameKey(teams[1])) throw importRefusal('playsItself', { name: teams[0] });
  const date = /^tb[acd]$/i.test(lastDate ?? '') || isBlank(lastDate ?? '') ? undefined : lastDate;
  return { sheet, line, date, teams, division: fields.division, venue: fields.venue, lines: [] };
}

export function readFixtureRows(block: Block): Partial<Reading> {
  const { entries, problems, notes } = entriesOf(block, [...OF_A_FIXTURE, 'pairing']);
  const fixtures = readEach(entries, problems, (entry) => {
    const { fields } = entry;
    refuseFormulaErrors(fields);
    const teams = [fields.team_1 ?? fields.player_1, fields.team_2 ?? fields.player_2];
    if (teams.some((name = '') => BYE.test(name))) return [];
    return { ...fixtureOf(entry, teams), score: readScore(fields) };
  });
  return { fixtures, problems, notes };
}

/** `Cricket`, `501`, `Pairs 301 double in` or `501 SIDO`. Words such as `Singles` alone name no game. */
export function gameNamed(text = ''): GameFormat | undefined {
  if (/cricket/i.test(text))
    return {
      ...STANDARD_CRICKET,
      scoring: /cut.?throat/i.test(text) ? 'cutThroat' : /no.?score/i.test(text) ? 'noScore' : 'standard',
    };
  const start = /\b\d{3,4}\b/.exec(text)?.[0];
  if (!start) return undefined;
  const out = /\b([sd]i)?mo\b|master/i.test(text)
    ? 'master'
    : /\b([sd]i)?so\b|straight.out/i.test(text)
      ? 'straight'
      : 'double';
  return { start: Number(start), in: /\bdi([sdm]o)?\b|double.in/i.test(text) ? 'double' : 'straight', out };
}

function featsOf(fields: Fields, side: string[], end: 1 | 2): LineRow['feats'] {
  const [maximums, checkouts] = (['180s', 'checkout'] as const).map((feat) => {
    const column = `${feat}_${end}` as const;
    const text = fields[column] ?? '';
    return isBlank(text)
      ? []
      : text
          .split(/[\s;]+|, /)
          .map((word) => readNumber(column, word))
          .filter(Boolean);
  });
  if (side.length !== 1 && (maximums.length || checkouts.length)) throw importRefusal('whoseFeat');
  const [player] = side;
  return [
    ...maximums.map((count) => ({ player, kind: 'maximum' as const, value: 180, count })),
    ...checkouts.map((value) => ({ player, kind: 'checkout' as const, value })),
  ];
}

function lineOf({ sheet, line, fields }: Entry, names: Names): LineRow {
  const sides = ([1, 2] as const).map((end) =>
    [fields[`player_${end}`], fields[`partner_${end}`]]
      .flatMap((text = '') => text.split('\n'))
      .flatMap((text) => namesInCell(text, names))
      .filter((name) => !isBlank(name)),
  ) as Both<string[]>;
  const number = plainDigits(fields.line ?? fields.match ?? '');
  return {
    sheet,
    line,
    number: /^[1-9]\d?$/.test(number) ? Number(number) : undefined,
    game: gameNamed(fields.game ?? fields.match),
    worth: scoreIn(fields.worth ?? ''),
    per: fields.per ? readChoice('per', fields.per, ['match' as const, 'leg' as const]) : undefined,
    size: Math.max(sides[0].length, sides[1].length),
    sides,
    legs: readLegsWon(fields),
    feats: [...featsOf(fields, sides[0], 1), ...featsOf(fields, sides[1], 2)],
  };
}

/** The teams and the date need only stand on a card's first line. */
export function readCardRows(block: Block, names: Names): Partial<Reading> {
  const { entries, problems, notes } = entriesOf(
    block,
    [...OF_A_FIXTURE, ...OF_A_LINE],
    ['player_1', 'player_2'],
  );
  const cards = new Map<string, FixtureRow>();
  let teams: (string | undefined)[] = [undefined, undefined];
  readEach(entries, problems, (entry) => {
    const { fields } = entry;
    refuseFormulaErrors(fields);
    if (fields.team_1 || fields.team_2) teams = [fields.team_1, fields.team_2];
    const fixture = fixtureOf(entry, teams);
    const key = [fixture.date, ...fixture.teams.map(nameKey)].join('\n');
    const card = cards.get(key) ?? cards.set(key, fixture).get(key)!;
    const isTotal = [fields.line, fields.match, fields.game, fields.player_1].some((text = '') =>
      /^totals?$/i.test(text),
    );
    if (isTotal) return void (card.score = readScore(fields));
    const line = lineOf(entry, names);
    if (line.number && card.lines.some(({ number }) => number === line.number))
      throw importRefusal('repeatedLine', { number: line.number });
    // A fixture's own row, with no line and no players, has its total.
    if (line.size || line.number) card.lines.push(line);
    else card.score = readScore(fields) ?? card.score;
  });
  return { fixtures: [...cards.values()], problems, notes };
}
