// Who plays for whom, and where: a row a player, a row a team, a column a team, or a list under each team's name.
import type { Block } from '../columns/blocks.ts';
import { hasColumns } from '../columns/fit.ts';
import type { Column, Fields } from '../columns/names.ts';
import { readEach } from '../problems.ts';
import { isBlank, readNumber, refuseFormulaErrors } from '../results/values.ts';
import type { Row, Table } from '../tables/table.ts';
import { entriesOf, type Names } from './entries.ts';
import type { Reading, RosterRow } from './reading.ts';

const OF_A_SQUAD: Column[] = ['players', 'player_1', 'player_2'];
const USED: Column[] = [
  'player',
  'first_name',
  'surname',
  'label',
  'team',
  'division',
  'venue',
  'boards',
  ...OF_A_SQUAD,
];
const STANDINGS = /^(p|pl|pld|played|w|won|wins|l|lost|losses|pts|points|legs.*|average|avg)$/i;
const CAPTAIN_MARK = /\s*\((c|vc|capt\.?|captain)\)$/i;

/** A league table lists teams and players too, but beside their figures. */
export function isRoster({ columns }: Block): boolean {
  const has = (...meanings: Column[]): boolean => meanings.some((meaning) => hasColumns(columns, meaning));
  const hasFigures = columns.some(
    ({ header, meaning, kind }) =>
      /^(score|outcome|opponent|winner|loser)/.test(meaning ?? '') ||
      (STANDINGS.test(header) && kind !== 'text'),
  );
  if (hasFigures && !columns.some(({ isChosen }) => isChosen)) return false;
  if (has('team')) return has('player', 'surname', 'first_name', 'division', 'venue', ...OF_A_SQUAD);
  return has('venue') && has('boards');
}

const listed = (text = ''): string[] => text.split(/\s*[,;\n]\s*/).filter((item) => !isBlank(item));

function playersOf(fields: Fields, isRowATeam: boolean): string[] {
  const { player, first_name, surname } = fields;
  // Beside a first name, the column "Name" holds the surname.
  const name =
    first_name || surname ? [first_name ?? player, surname ?? player].filter(Boolean).join(' ') : player;
  const squad = OF_A_SQUAD.flatMap((column) => listed(fields[column]));
  const own = isRowATeam || !name ? [] : [name];
  return (own.length ? own : squad)
    .map((text) => text.replace(CAPTAIN_MARK, ''))
    .filter((text) => !isBlank(text));
}

export function readRoster(block: Block): Partial<Reading> {
  const has = (meaning: Column): boolean => hasColumns(block.columns, meaning);
  const { entries, problems, notes } = entriesOf(block, USED, [...OF_A_SQUAD]);
  const isOfPlayers = has('player') || has('surname') || has('first_name');
  // A team that is named only beside its first player, as a merged cell is, holds for those below.
  const teams = entries.flatMap(({ fields }) => fields.team ?? []);
  const isFilledDown = new Set(teams).size === teams.length;
  let above: Fields = {};
  const roster = readEach(entries, problems, ({ sheet, line, fields }): RosterRow[] => {
    refuseFormulaErrors(fields);
    if (fields.team || !isFilledDown || !has('team')) above = fields;
    const { team, division, venue, boards } = { ...above, ...fields };
    const told = {
      sheet,
      line,
      team: team && isBlank(team) ? undefined : team,
      division,
      venue,
      boards: boards && !isBlank(boards) ? readNumber('boards', boards) : undefined,
    };
    const players = playersOf(fields, !isOfPlayers);
    return players.length
      ? players.map((player) => ({ ...told, player, labels: listed(fields.label) }))
      : [told];
  });
  return {
    roster,
    problems,
    notes: notes.map((note) =>
      note.code === 'rowWithoutResult' ? { ...note, code: 'rowWithoutName' } : note,
    ),
  };
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** Whether a row of the season's own teams heads the table, or its list. */
export function isUnderKnownTeams({ rows }: Table, { isTeam }: Names): boolean {
  const start = rows.slice(0, 3).findIndex((row) => filled(row).every(isTeam));
  const below = rows.slice(start + 1).flatMap(filled);
  return (
    start >= 0 && below.every((text) => !/^\d/.test(text)) && 2 * below.filter(isTeam).length < below.length
  );
}

/**
 * Names under their teams, side by side or one list below another. A team's name is in the first row, after an
 * empty one, or is one that the season has. A single list with no such breaks is of players alone.
 */
export function readSquads({ sheet, rows }: Table, { isTeam }: Names): Partial<Reading> {
  const widest = Math.max(...rows.slice(0, 3).map((row) => filled(row).length));
  const body = rows.slice(rows.findIndex((row) => widest === 1 || filled(row).length > 1));
  const followsGap = (index: number): boolean => index > 0 && body[index].line > body[index - 1].line + 1;
  const hasTeams = widest > 1 || body.some((row, index) => followsGap(index) || isTeam(filled(row)[0]));
  let teams: string[] = [];
  const roster = body.flatMap((row, index): RosterRow[] => {
    const { line, cells } = row;
    if (hasTeams && (!index || followsGap(index) || filled(row).every(isTeam))) {
      teams = cells.map((text) => text.replace(/:$/, ''));
      return teams.filter(Boolean).map((team) => ({ sheet, line, team }));
    }
    return cells.flatMap((text, column) =>
      isBlank(text) || /^(\d+|names?|players?)$/i.test(text)
        ? []
        : { sheet, line, player: text.replace(CAPTAIN_MARK, ''), team: teams[column] || undefined },
    );
  });
  return { roster };
}
