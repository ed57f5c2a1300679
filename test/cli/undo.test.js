import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newLeague } from '../support/dartmgr.js';

const FILE = 'league.season.json';
const JOURNAL = `.${FILE}.undo`;
const run = async (league, call) => (await league.run(...call.split(' '))).stdout;

function editJournal(league, edit) {
  const journal = JSON.parse(league.read(JOURNAL));
  edit(journal);
  league.write(JOURNAL, JSON.stringify(journal));
}

test('undo stops at a record that was changed in an editor, and offers two ways on', async () => {
  const league = await newLeague('--players', 'Ann,Bob,Cy');
  await run(league, 'game add --winner Ann --loser Bob');
  await run(league, 'player rename Cy Cyd');
  const edited = league.read(FILE).replace('"Cyd"', '"Si"');
  league.write(FILE, edited);
  const journal = league.read(JOURNAL);
  await assert.rejects(run(league, 'undo'), /with 1: Cannot undo: Renamed Cy.*\n.*"Si" has been changed/);
  assert.deepEqual([league.read(FILE), league.read(JOURNAL)], [edited, journal]);

  assert.match(await run(league, 'undo --skip'), /^Skipped: Renamed/);
  assert.match(await run(league, 'undo --list'), /^Added .*\n$/);
  league.write(JOURNAL, journal);
  await run(league, 'undo --force');
  assert.match(league.read(FILE), /"Cy"/);
});

test('the list has only what happened, wherever a command was killed', async () => {
  const league = await newLeague('--players', 'Ann');
  const unmark = (journal) => delete journal.undo.at(-1).isDone;
  // Killed after the season was written; then before it; then before a removal.
  await run(league, 'player rename Ann Amy');
  editJournal(league, unmark);
  const before = league.read(FILE);
  await run(league, 'player add Bob');
  league.write(FILE, before);
  editJournal(league, (journal) => {
    unmark(journal);
    journal.undo.push({ summary: 'Moved it.', at: 1, removedAs: FILE });
  });
  assert.equal(await run(league, 'undo --list'), 'Renamed Ann to Amy.\n');

  // An undo that was killed after the season was written, and one before it.
  const { undo } = JSON.parse(league.read(JOURNAL));
  await run(league, 'undo');
  editJournal(league, (journal) => {
    journal.undo = undo.slice(0, 1);
    Object.assign(journal.redo[0], { isDone: undefined, isReversal: true });
  });
  const lists = () => Promise.all(['undo --list', 'undo --list --redo'].map((call) => run(league, call)));
  assert.deepEqual(await lists(), ['There is nothing to undo.\n', 'Renamed Ann to Amy.\n']);
  league.write(FILE, before);
  assert.deepEqual(await lists(), ['Renamed Ann to Amy.\n', 'There is nothing to redo.\n']);
});

test('a damaged journal never puts its damage into the season', async () => {
  const league = await newLeague('--players', 'Ann');
  await run(league, 'player rename Ann Amy');
  editJournal(league, ({ undo }) => (undo[0].difference.players.revised[0][0].name = 7));
  await assert.rejects(run(league, 'undo'), /nothing to undo/);
});
