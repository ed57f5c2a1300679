// Who has beaten whom: a grid for a small league, and a list where a grid would not fit a page.
import type { Standing, WinRecord } from '../../season/statistics/types.ts';
import { table, type ColumnOf, type Table } from './publication.ts';
import { PLACE, PLAYER, RANK, legsOf } from './standings.ts';
import type { Words } from './words.ts';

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

function grid(t: Words, players: Standing[], beaten: Wins, wide: boolean): Table {
  const against = (opponent: Standing, index: number): ColumnOf<Standing> => ({
    heading: { sign: String(index + 1) },
    holds: 'tally',
    cell(player) {
      const [met] = rivalriesOf(player, [opponent], beaten);
      return met ? t.tally(met.wins, met.losses) : player === opponent ? '×' : '';
    },
  });
  const note = t('gridNote');
  return table<Standing>(
    t,
    { title: t('headToHead'), note, wide },
    [PLACE, PLAYER, ...players.map(against)],
    players,
  );
}

function list(t: Words, players: Standing[], beaten: Wins): Table {
  const rivalries = players.map((player) => rivalriesOf(player, players, beaten));
  const most = Math.max(...rivalries.map(({ length }) => length));
  const cut = most > MOST_OPPONENTS ? ` ${t('rivalsCutNote', { count: MOST_OPPONENTS })}` : '';
  const opponents: ColumnOf<Standing> = {
    heading: 'against',
    holds: 'text',
    cell: (_row, _t, index) =>
      rivalries[index]
        .slice(0, MOST_OPPONENTS)
        .map(({ name, wins, losses }) => `${name} ${t.tally(wins, losses)}`)
        .join(', '),
  };
  return table<Standing>(
    t,
    { title: t('headToHead'), note: t('rivalsNote') + cut, wide: true },
    [RANK, { ...PLAYER, tone: 'strong' }, opponents],
    players,
  );
}

export function headToHeadTable(t: Words, standings: Standing[], beaten: Wins): Table {
  const players = standings.filter(legsOf);
  const mostWins = [...beaten.values()].reduce((most, wins) => Math.max(most, ...wins.values()), 0);
  const width = players.length * t.tally(mostWins, mostWins).length;
  return width <= PAGE_WIDTH ? grid(t, players, beaten, width > TERMINAL_WIDTH) : list(t, players, beaten);
}
