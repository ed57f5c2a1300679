// `game add` with no flags: result after result, in the order of the printed sheet.
import { counted } from '../../core/report/content/wording.ts';
import { dayOf } from '../../core/season/context.ts';
import { gameFromResult } from '../../core/season/edits/result.ts';
import { nearest } from '../../core/season/likeness/suggest.ts';
import { activePeople, findPerson } from '../../core/season/people.ts';
import { SHEET_COLUMNS, type Cells } from '../../core/import/results/columns.ts';
import { readDate } from '../../core/import/results/dates.ts';
import type { Season } from '../../core/season/types.ts';
import { agrees, BACK, converse, type Ask } from '../ask.ts';
import { changeSeason, contextNow, type ChangeOptions } from '../changes/change.ts';
import { DataError, messageOf, isUsersFault } from '../errors.ts';
import { openSeason } from '../season-file.ts';
import { tell } from '../terminal.ts';
import { addLeg, resultFromCells, type LegOptions } from './keyed-leg.ts';

type Column = (typeof SHEET_COLUMNS)[number]['name'];

interface Interview {
  ask: Ask;
  season: Season;
  options: LegOptions;
}

const LABEL_WIDTH = 12;

function greet(season: Season): void {
  const people = activePeople(season).map(({ name }, index) => `${index + 1} ${name}`);
  tell(season.settings.title, 'bold');
  if (people.length) tell(people.join('   '));
  tell(`Give a player's number or name. Enter skips what you don't know, and ${BACK} goes back.`, 'dim');
  tell('Each result is saved as it is finished. An empty winner ends.', 'dim');
}

/** Takes a number from the list, a name, or the start of just one name. Gives `''` to ask again. */
async function choosePlayer({ ask, season }: Interview, typed: string): Promise<string> {
  const names = activePeople(season).map(({ name }) => name);
  const starting = names.filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
  const person = findPerson(season, typed);
  if (person && !person.removed) return person.name;
  if (/^\d+$/.test(typed)) {
    if (names[Number(typed) - 1]) return names[Number(typed) - 1];
    throw new DataError(`No player has the number ${typed}.`);
  }
  if (starting.length === 1) return starting[0];
  if (starting.length)
    throw new DataError(
      `That could be ${new Intl.ListFormat('en', { type: 'disjunction' }).format(starting)}.`,
    );

  const near = nearest(typed, names);
  if (near && (await agrees(ask, `Did you mean ${near}?`))) return near;
  return (await agrees(ask, `Add ${typed} as a new player?`)) ? typed : '';
}

/** The text for the cell. Throws if it cannot stand with the answers before it. */
async function check(interview: Interview, cells: Cells, column: Column, typed: string): Promise<string> {
  const { season, options } = interview;
  if (column === 'date') return readDate(typed, options.dateOrder).replace('T', ' ');
  const isName = column === 'winner' || column === 'loser' || (column === 'first' && !/^[wl]$/i.test(typed));
  const text = isName && typed ? await choosePlayer(interview, typed) : typed;
  if (isName && text !== typed && text) tell(`${' '.repeat(LABEL_WIDTH + 1)}${text}`, 'dim');
  if (column === 'winner') return text;
  const trial = resultFromCells(season, { ...cells, [column]: text }, options, contextNow());
  gameFromResult(trial.season, trial.result);
  return text;
}

function promptFor(column: Column, label: string, date: string): string {
  const hints: Cells = { date: `[${date}] `, first: '(w or l) ', dud: '[no] ' };
  return `${`${label}:`.padEnd(LABEL_WIDTH)} ${hints[column] ?? ''}`;
}

async function askForLeg(interview: Interview, date: string): Promise<Cells | undefined> {
  const cells: Cells = {};
  for (let index = 0; index < SHEET_COLUMNS.length;) {
    const { name, label } = SHEET_COLUMNS[index];
    delete cells[name];
    const typed = await interview.ask(promptFor(name, label, date));
    if (typed === undefined && cells.winner) tell('\nThe unfinished result was not saved.');
    if (typed === undefined || (name === 'winner' && !typed)) return undefined;
    if (typed === BACK) {
      index = Math.max(0, index - 1);
      continue;
    }
    try {
      cells[name] = await check(interview, cells, name, name === 'date' ? typed || date : typed);
      if (cells[name] || !typed) index++;
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      tell(messageOf(error), 'red');
    }
  }
  return cells;
}

export async function askForResults(given: ChangeOptions & LegOptions): Promise<void> {
  // No name gets this far without being known or agreed to.
  const options = { ...given, addPlayers: true };
  let { season } = openSeason(options);
  greet(season);
  let [date, added] = [dayOf(contextNow().now), 0];
  await converse(async (ask) => {
    for (; ; added++) {
      tell('');
      const cells = await askForLeg({ ask, season, options }, date);
      if (!cells) break;
      await changeSeason(options, (current, context) => addLeg(current, cells, options, context));
      ({ season } = openSeason(options));
      date = cells.date!;
    }
  });
  tell(`\n${counted(added, 'result')} ${options.dryRun ? 'checked' : 'added'}.`);
}
