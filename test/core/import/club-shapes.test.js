import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explainImport } from '../../../core/import/explain.ts';
import { columnsIn, importTables } from '../../../core/import/import-tables.ts';
import { explainNote } from '../../../core/import/notes.ts';
import { sourceFromText } from '../../../core/import/read-file.ts';
import { playerFigures } from '../../../core/league/players/figures.ts';
import { correctResult } from '../../../core/season/edits/result.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { context, emptySeason, faultsOf, importLines, importText, legsOf } from './importing.js';

/** `Ann>Bob 3`: how many legs each took from each. */
function tally(imported) {
  assert.deepEqual(faultsOf(imported), []);
  const legs = legsOf(imported, 'winner', 'loser').map((leg) => leg.replace(',', '>'));
  return [...new Set(legs)].sort().map((leg) => `${leg} ${legs.filter((each) => each === leg).length}`);
}

function refusalOf(text, ...rest) {
  try {
    return faultsOf(importText(text, ...rest)).join('\n');
  } catch (refusal) {
    return explainImport(refusal);
  }
}

test('a row a match, in any of its forms, gives its legs, and only once', () => {
  const tables = [
    'Winner,Legs for,Legs against,Loser\nAnn,3,1,Bob',
    'Loser,Winner,Score\nBob,Ann,1-3',
    'Winner,Score,Loser,Score\nAnn,3,Bob,1',
    'Winner,,,Loser\nAnn,3,1,Bob',
    'Winner,Loser,Legs won,Legs lost\nAnn,Bob,3,1',
    'Winner,Loser,W,L,Week\nAnn,Bob,3,1,7',
    'Winner,Loser,How it ended\nAnn,Bob,3 – 1',
    'Date,Home,Result,Away\n2026-01-06,Bob,1-3,Ann',
    'Player,Legs,Player,Legs\nBob,1,Ann,3*',
    'Player A,Player B,Score A,Score B,Winner\nBob,Ann,1,3,Ann',
    'P1,P1 legs,P2 legs,P2\nAnn,3.0,1.0,Bob',
    'Home,Score,,,Away\nAnn,3,-,1,Bob',
    'Home player,Home,Away,Away player\nAnn,3,1,Bob',
    'Player1,Score1,Score2,Player2\nAnn,3,1,Bob',
    'Home,Away,Throw off,Home score,Away score\nAnn,Bob,20:00,３,1.0E+00',
    'Match,Score\nAnn v Bob,3-1',
    'Player,Opponent,Won,Lost\nBob,Ann,1,3',
    'Player,Opponent,Result,Score\nBob,Ann,L,1-3\nAnn,Bob,W,3-1',
    'Datum;Heim;Gast;Ergebnis\n13.01.2026;Ann;Bob;3:1',
    'Joueur 1;Score joueur 1;Joueur 2;Score joueur 2\nAnn;3;Bob;1',
    'Thuis\tUit\tUitslag\nAnn\tBob\t3 - 1',
  ];
  for (const table of tables) {
    const imported = importText(table);
    assert.deepEqual(tally(imported), ['Ann>Bob 3', 'Bob>Ann 1'], table);
    const matches = liveGames(imported.season).map(({ match }) => match);
    assert.deepEqual(matches, Array(4).fill({ id: matches[0].id, unordered: true }));
    assert.deepEqual(importText(table, imported.season).season, imported.season, table);
  }
});

test('names that are like headers are names all the same', () => {
  const imported = importText('winner,loser\nHome 1,Away 1\nTeam A,Player 2\nGuest,Ann');
  assert.deepEqual(tally(imported), ['Guest>Ann 1', 'Home 1>Away 1 1', 'Team A>Player 2 1']);
});

test('a match can be drawn, between pairs, or still to be played', () => {
  const imported = importLines(['Home,Score,Away', 'Ann & Bob,1-1,Cy/Di', 'Ann,,Cy']);
  assert.deepEqual(legsOf(imported, 'winner', 'winner_partner'), ['Ann,Bob', 'Cy,Di']);
  assert.match(imported.notes[0], /Line 3 has no score/);
});

test('a corrected score replaces the whole match, when it is asked to', () => {
  const table = (score) => `Date,Home,Score,Away\n2026-01-06,Ann,${score},Bob`;
  const { season } = importText(table('3-2'));
  const held = importText(table('0-3'), season);
  assert.deepEqual([held.corrections.length, held.season], [1, season]);
  const replaced = importText(table('0-3'), season, { corrections: 'replace' });
  assert.deepEqual(tally(replaced), ['Bob>Ann 3']);
  assert.deepEqual(importText(table('0-3'), replaced.season).corrections, []);
  assert.deepEqual(tally(importText(table('3-0'), season, { corrections: 'add' })), [
    'Ann>Bob 6',
    'Bob>Ann 2',
  ]);
});

test('a player, an opponent and who won, in one row a leg or two', () => {
  const tables = [
    'Player,Opponent,Win\nAnn,Bob,Yes\nBob,Ann,No\nAnn,Bob,No',
    'Name,Opponent,Won?\nAnn,Bob,1\nAnn,Bob,0\nAnn,Bob,1',
    'Spieler;Gegner;Gewonnen\nAnn;Bob;WAHR\nAnn;Bob;FALSCH\nAnn;Bob;WAHR',
    'Player,Opponent,W/L\nAnn,Bob,W\nAnn,Bob,L\nAnn,Bob,W\nBob,Ann,L\nBob,Ann,W\nBob,Ann,L',
    'Leg,Player,Result\n1,Ann,WON\n1,Bob,LOST\n2,Ann,LOST\n2,Bob,WON\n3,Bob,LOST\n3,Ann,WON',
  ];
  for (const table of tables) assert.deepEqual(tally(importText(table)), ['Ann>Bob 2', 'Bob>Ann 1'], table);
});

test('a column a visit gives each player’s visits', () => {
  const imported = importLines([
    'Player,Opponent,Leg,Result,Total Darts,180s,140s,100+,V2,V1,V3,V4',
    'Bob,Ann,1,LOST,9,0,0,0,,60,45,',
    'Ann,Bob,1,WON,11,2,0,1,180,180,101,40',
  ]);
  assert.deepEqual(legsOf(imported, 'winner', 'darts', 'winner_visits', 'loser_visits', 'first'), [
    'Ann,11,180 180 101 40,60 0 45,Ann',
  ]);
});

test('headers are believed only if their cells fit, and a doubtful score stops the import', () => {
  const refusals = [
    ['Player,Won,Lost\nAnn,3,1\nCy,0,3', /"Won" holds no names/],
    ['Player,Team,Played,Won\nAnn,Oak,3,1', /no header row/],
    ['Winner,Loser\nYes,No', /holds no names/],
    ['Winner,Loser\nAnn,Bob\nCy,Di\nAnn,3', /^4: "3" is no name/],
    ['Player,Opponent,Leg,Result\nAnn,Bob,1,W\nBob,Ann,,L', /^3: .*no number/],
    ['Winner,Loser', /no result under it/],
    ['Winner,Loser,Sets\nAnn,Bob,2-1', /"Sets" looks like a score/],
    ['Winner,Loser,Legs\nAnn,Bob,3', /"Legs" looks like a score/],
    ['Winner,Loser,Up,Down\nAnn,Bob,3,1', /"Up" looks like a score[^]*"Down"/],
    ['Home,Score,Away\nAnn,03-Jan,Bob', /taken it for a date/],
    ['Winner,Winner score,Loser,Loser score\nAnn,501,Bob,320', /cannot be legs/],
    ['Winner,For,Against,Loser\nAnn,1,3,Bob', /has fewer legs/],
    [
      'winner,loser,first,winner_visits,loser_visits\nAnn,Bob,Bob,180 180 141,60 60',
      /first is "Bob".*"Ann" threw first/,
    ],
  ];
  for (const [table, message] of refusals) assert.match(refusalOf(table), message, table);
  assert.deepEqual(tally(importText('Winner,Loser,Week,Board,180s,140s,100+\nAnn,Bob,3,1,1,2,3')), [
    'Ann>Bob 1',
  ]);
});

test('a column of 180s reaches the figures of whoever threw them, once', () => {
  const maximumsIn = (season) =>
    playerFigures(season)
      .map(({ name, maximums }) => `${name} ${maximums}`)
      .sort()
      .join();
  const tables = [
    'Winner,Loser,Winner 180s,Loser 180s\nAnn,Bob,2,1',
    'Winner,Loser,winner_high,Winner 180s,Loser 180s\nAnn,Bob,180,2,1',
    'Player 1,Player 2,Winner,Home 180s,Away 180s\nBob,Ann,Ann,1,2',
    'Home,Away,Score,Home 180s,Away 180s\nBob,Ann,1-3,1,2',
    'Player,Opponent,Leg,Result,180s\nBob,Ann,1,LOST,1\nAnn,Bob,1,WON,2',
    'Player,Opponent,Leg,Result,180s,V1,V2,V3\nBob,Ann,1,LOST,1,180,45,\nAnn,Bob,1,WON,2,180,180,141',
    'Player,Opponent,Score,180s\nBob,Ann,1-3,1\nAnn,Bob,3-1,2',
  ];
  for (const table of tables) assert.equal(maximumsIn(importText(table).season), 'Ann 2,Bob 1', table);

  const { season, reading } = importText('Winner,Loser,180s\nAnn,Bob,2');
  assert.match(reading.notes.map(explainNote).join(), /"180s" was read as the winner's/);
  const corrected = correctResult(season, season.games[0].id, { darts: 15 }, context);
  assert.equal(maximumsIn(corrected), 'Ann 2,Bob 0');
  assert.match(refusalOf('Winner,Loser,180s\nAnn,Bob,1\nAnn,Bob,180'), /^3: "180" is no number of 180s/);
});

test('the user can say which column is which, and it is remembered for those headers in any order', () => {
  const table = 'Club night\nChamp;Chump;Tally\nAnn;Bob;2-1';
  assert.match(refusalOf(table), /--column/);
  const [{ columns, shape }] = columnsIn(emptySeason(), sourceFromText(table));
  assert.deepEqual([shape, columns.map(({ header }) => header)], [undefined, ['Champ', 'Chump', 'Tally']]);
  const { season } = importText(table, undefined, { columns: { champ: 'winner', 2: 'loser' } });
  assert.deepEqual(tally(importText('Tally,Chump,Champ\n1-0,Ann,Cy', season)), [
    'Ann>Bob 2',
    'Bob>Ann 1',
    'Cy>Ann 1',
  ]);
  assert.match(refusalOf(table, season, { columns: { Champ: 'winer' } }), /Did you mean "winner"/);
  assert.match(refusalOf(table, season, { columns: { Hero: 'winner' } }), /no column "Hero"/);
  const bare = importText('Ann,Bob\nCy,Di', undefined, {
    columns: { 1: 'winner', 2: 'loser' },
    headerless: true,
  });
  assert.deepEqual(tally(importText('Bob,Cy', bare.season)), ['Ann>Bob 1', 'Bob>Cy 1', 'Cy>Di 1']);
});

test('a workbook’s table and list of players are passed over, and named', () => {
  const sheets = {
    Results: 'Winner,Loser\nAnn,Bob',
    Table: 'Player,Won,Lost\nAnn,1,0',
    Players: 'Name,Team\nCy,Oak',
  };
  const tables = Object.entries(sheets).map(([sheet, text]) => ({
    ...sourceFromText(text).tables[0],
    sheet,
  }));
  const { players, reading } = importTables(emptySeason(), { tables }, { addPlayers: true }, context);
  assert.deepEqual(players, ['Ann', 'Bob']);
  assert.match(reading.notes.map(explainNote).join(), /"Table" has no results.*"Players" has no results/);
});
