// In English, for the command line: the cause, and the way out.
import type { Refusal, RefusalValues } from '../refusal.ts';
import { explain } from '../season/explain.ts';
import { didYouMean } from '../season/likeness/suggest.ts';
import type { SeasonRefusal } from '../season/refusal.ts';
import type { ImportRefusalCode } from './refusal.ts';

const MOST_QUOTED = 60;
const SAVE_AGAIN = 'Open it, and save it as xlsx or CSV.';

/** Users' text in quotation marks, cut short where it would flood the screen. */
export function quoted(value: string | number): string {
  const text = String(value);
  return `"${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}"`;
}

const figure = (value: string | number): string => value.toLocaleString('en');

const place = ({ file, sheet, line }: RefusalValues): string =>
  [file, sheet && `sheet ${quoted(sheet)}`, line && `line ${line}`].filter(Boolean).join(', ');

const suggestion = ({ meant }: RefusalValues): string => (meant ? ` Did you mean "${meant}"?` : '');

function choiceHint({ text, choices }: RefusalValues): string {
  if (/^\d+$/.test(String(text))) return ' If it holds the last visit, call the column checkout.';
  return didYouMean(String(text), String(choices).split(', '));
}

const SENTENCES: Record<ImportRefusalCode, (values: RefusalValues) => string> = {
  emptyFile: ({ file }) => `${file} is empty.`,
  notATable: ({ file }) =>
    `${file} is not a table. Import takes CSV, TSV, xlsx or a season file. ` +
    'If it is UTF-16 text with no byte order mark, add --encoding utf-16le or utf-16be.',
  noHeader: ({ file, start, misfit }) =>
    `${file} has no header row that says who played and who won. It starts: ${start}\n` +
    (misfit
      ? `The column ${quoted(misfit)} holds no names. A league table cannot be imported: it is made from results.\n`
      : '') +
    'Head the columns "winner" and "loser", or "home", "score" and "away". Or say which is which, as in ' +
    '--column "Victor=winner" --column 3=score. For a list of fixtures or of players, add --holds fixtures or --holds roster.',
  noResults: ({ file }) => `${file} has a header, but no result under it.`,
  unknownColumn: (values) =>
    `No column can be ${quoted(values.meaning)}.${suggestion(values)} The usual ones are date, winner, loser, ` +
    'player_1, player_2, team_1, team_2, score, score_1, score_2, player, opponent, outcome, team and ignore.',
  noSuchColumn: ({ file, header, headers }) =>
    `${file} has no column ${quoted(header)}.${headers ? ` Its headers are: ${headers}.` : ''}`,
  unknownEncoding: ({ encoding }) =>
    `There is no encoding ${quoted(encoding)}. Try windows-1251, windows-1253 or macintosh.`,
  garbledName: (values) =>
    `${place(values)}: ${quoted(values.name)} looks garbled. The file was read as ${values.encoding}, ` +
    'and may be in another encoding, or in a mix of two.\n' +
    'Save it as CSV UTF-8, or name its encoding, such as --encoding windows-1250, windows-1251 or macintosh.' +
    (values.mayBeRight ? ` If the name is right as it stands, add --encoding ${values.encoding}.` : ''),
  openQuote: (values) => `${place(values)}: a quotation mark opens and never closes. Close it or delete it.`,
  oldWorkbook: ({ file }) => `${file} is an old xls workbook, or has a password. ${SAVE_AGAIN}`,
  damagedWorkbook: ({ file }) => `${file} is not an xlsx workbook that can be read. ${SAVE_AGAIN}`,
  noSuchSheet: (values) =>
    `${values.file} has no sheet ${quoted(values.sheet)}.${suggestion(values)} It has: ${values.sheets}.`,
  workbookTooLarge: ({ file, most }) =>
    `Unpacked, ${file} is too large: more than ${most} MB. Empty rows count, if they are formatted. ` +
    'Copy the results to a new workbook, or save the sheet as CSV.',
  strayCell: (values) =>
    `${place(values)}: the cell ${values.cell} holds something, which spreads the workbook over more than ` +
    `${figure(values.most)} cells. If it is a stray, delete it. Or copy the results to a new workbook.`,
  tooManyRows: (values) =>
    `${place(values)}: it goes on past the cell ${values.cell}, and a sheet may have ${figure(values.most)} rows. ` +
    'Empty rows count, if they are formatted. Delete the rows below the results, or copy the results to a new workbook.',
  cellTooLong: (values) =>
    `${place(values)}: a cell has ${figure(values.length)} characters, and may have ${figure(values.most)}. ` +
    `Shorten it, or look for a stray quotation mark. It starts ${quoted(values.text)}.`,

  twinColumns: ({ first, second, column }) =>
    `${quoted(first)} and ${quoted(second)} both mean ${column}. Rename or delete one of them, or add --column "${second}=ignore".`,
  extraCells: () => 'It has more cells than the header. Put a name that has a comma in quotation marks.',
  exportLacksColumns: ({ columns }) =>
    `This DartConnect export lacks ${columns}. Use its "By Leg" export, as it comes.`,
  exportCutShort: () =>
    'It lacks its Report Link, Set # or Game #. The file may be cut short: export it again.',
  repeatedId: ({ line, id }) => `Line ${line} has the id ${id} too. Empty it for a new leg.`,
  unknownPlayer: (values) => `There is no player ${quoted(values.name)}.${suggestion(values)}`,
  unreadScore: ({ header }) =>
    `The column ${quoted(header)} looks like a score, and could change who won what. If it has legs, say whose: ` +
    `--column "${header}=score" for both sides' in one cell, =score_1 for the winner's or the first named, ` +
    '=score_2 for the other. If not, say =ignore.',
  notAName: ({ name }) =>
    `${quoted(name)} is no name. Check which column is which. If a player is really called that, add them first.`,
  teamAsPlayer: ({ name }) =>
    `${quoted(name)} is a team, in a column of players. Head teams' results "home team", "away team" and "score".`,
  strangeTeam: (values) => `There is no team ${quoted(values.name)}.${suggestion(values)}`,
  playsItself: ({ name }) => `${quoted(name)} is both the home team and the away team.`,
  neitherTeam: ({ teams }) => `Its players are of neither team of ${quoted(teams)}. Export it again.`,
  unnumberedLeg: () => 'Its leg has no number, unlike the others. Fill it in.',
  repeatedLine: ({ number }) => `This card has a line ${number} already. Number its lines from 1, each once.`,
  twoTeams: ({ name, line, team }) =>
    `Line ${line} has ${quoted(name)} in ${quoted(team)}. If these are two people, tell their names apart.`,
  sideTooLarge: () => 'Outside a card, a side is one player or two.',
  whoseFeat: () =>
    'A 180 or a checkout is one player’s. Leave it out here, and add it to the card under their name.',
  winnerHasFewer: ({ winner, score }) => `${quoted(winner)} is the winner, but has fewer legs: ${score}.`,
  wrongFirst: ({ named, other, won, lost }) =>
    `first is ${quoted(named)}, but the winner has ${won} visits and the loser ${lost}, so ${quoted(other)} threw first. ` +
    'Correct first or leave it empty, unless a visit is missing.',
  impossibleShare: ({ names, figure, value }) => `The ${figure} of ${quoted(names)} cannot be ${value}.`,

  notAScore: ({ text }) => `${quoted(text)} is not a score. Write it like 3-1, or leave it empty.`,
  scoreAsDate: ({ text }) =>
    `The score is ${quoted(text)}: a spreadsheet has taken it for a date. Format the column as text and type it again, ` +
    'or give each side a column.',
  notMaximums: ({ text }) => `"${text}" is no number of 180s. Write how many, or leave the cell empty.`,
  notLegs: ({ text, most }) =>
    `${text} cannot be legs won, which are whole numbers up to ${most}. If it is something else, name its column: --column "HEADER=ignore".`,
  notWonOrLost: ({ text }) => `The result is ${quoted(text)}. Write won or lost, or yes or no.`,
  formulaError: ({ column, text }) =>
    `${column} is ${text}, a formula's error. Mend the formula, or type the value.`,
  notANumber: ({ column, text }) => `${column} is ${quoted(text)}. Write a whole number, or leave it empty.`,
  notYesOrNo: ({ column, text }) => `${column} is ${quoted(text)}. Write yes or no.`,
  notAChoice: (values) =>
    `${values.column} is ${quoted(values.text)}, not one of: ${values.choices}.${choiceHint(values)}`,
  notADate: ({ text, order }) =>
    `${quoted(text)} is not a date${order ? ` in the order ${order}` : ''}. Write it like 2026-03-31 or 2026-03-31 20:15.`,
  ambiguousDate: ({ text }) =>
    `In ${quoted(text)} the day and the month could be either way round. ` +
    'Write the month as a word, or add --date-order dmy (day first) or --date-order mdy (month first).',
  missingName: ({ role }) => `There is no ${role}. Fill in the name.`,
  nameOverLines: ({ role }) => `The ${role}'s name runs over several lines. Look for a stray quotation mark.`,
  winnerDidNotPlay: ({ winner, first, second }) =>
    `The winner ${quoted(winner)} is neither ${quoted(first)} nor ${quoted(second)}.`,
  firstDidNotPlay: ({ text, winner, loser }) =>
    `first is ${quoted(text)}. Name who threw first: ${quoted(winner)} or ${quoted(loser)}.`,
  emptyMatch: () => 'A match takes at least one leg and one set to win.',
};

/** Words what an import refuses, which includes all that a season does. `file` names the file that was being read. */
export function explainImport(refusal: Refusal, file?: string): string {
  const { code, values } = refusal;
  if (code in SENTENCES) return SENTENCES[code as ImportRefusalCode]({ ...values, file: file ?? 'The file' });
  return `${file ? `${file}: ` : ''}${explain(refusal as SeasonRefusal)}`;
}
