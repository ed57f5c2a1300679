// Who has beaten whom: a grid for a small league, and a list where a grid would not fit a page.
import type { Standing, WinRecord } from '../../season/statistics/types.ts';
import { table, type ColumnOf, type Table } from './publication.ts';
import { PLAYER, RANK, legsOf } from './standings.ts';
import { tally } from './wording.ts';

const TITLE = 'Head to head';
/** The characters of tallies that fit across a page at a legible size, and across a terminal. */
const PAGE_WIDTH = 100;
const TERMINAL_WIDTH = 40;
const MOST_OPPONENTS = 10;

/** Legs won, by the winner's id and then the loser's. */
type Wins = Map<string, Map<string, number>>;

/** A player's record against each opponent that they have met, the most played first. */
export function rivalriesOf(player: Standing, opponents: Standing[], beaten: Wins): WinRecord[] {
  const rivalries = opponents.flatMap(({ id, name }) => {
    const [wins, losses] = [beaten.get(player.id)?.get(id) ?? 0, beaten.get(id)?.get(player.id) ?? 0];
    return wins + losses ? { name, wins, losses, winRatio: wins / (wins + losses) } : [];
  });
  return rivalries.sort((a, b) => legsOf(b) - legsOf(a));
}

function grid(players: Standing[], beaten: Wins, wide: boolean): Table {
  const against = (opponent: Standing): ColumnOf<Standing> => ({
    heading: String(opponent.rank),
    holds: 'tally',
    cell(player) {
      const [met] = rivalriesOf(player, [opponent], beaten);
      return met ? tally(met.wins, met.losses) : player === opponent ? '×' : '';
    },
  });
  const note = 'Legs won–lost by the player on the left, against the player whose number heads the column.';
  return table<Standing>({ title: TITLE, note, wide }, [RANK, PLAYER, ...players.map(against)], players);
}

function list(players: Standing[], beaten: Wins): Table {
  const rivalries = players.map((player) => rivalriesOf(player, players, beaten));
  const most = Math.max(...rivalries.map(({ length }) => length));
  const cut =
    most > MOST_OPPONENTS ? ` Each player’s own page goes beyond the ${MOST_OPPONENTS} most played.` : '';
  const opponents: ColumnOf<Standing> = {
    heading: 'Against',
    holds: 'text',
    cell: (_, index) =>
      rivalries[index]
        .slice(0, MOST_OPPONENTS)
        .map(({ name, wins, losses }) => `${name} ${tally(wins, losses)}`)
        .join(', '),
  };
  return table<Standing>(
    { title: TITLE, note: `Legs won–lost against each opponent.${cut}`, wide: true },
    [RANK, { ...PLAYER, tone: 'strong' }, opponents],
    players,
  );
}

export function headToHeadTable(standings: Standing[], beaten: Wins): Table {
  const players = standings.filter(legsOf);
  const mostWins = [...beaten.values()].reduce((most, wins) => Math.max(most, ...wins.values()), 0);
  const width = players.length * tally(mostWins, mostWins).length;
  return width <= PAGE_WIDTH ? grid(players, beaten, width > TERMINAL_WIDTH) : list(players, beaten);
}
