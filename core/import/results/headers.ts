import { plainForm } from '../../season/likeness/suggest.ts';
import { ROLES } from '../../season/types.ts';
import { ALTERNATIVE_COLUMNS, LEG_COLUMNS, PLAYER_COLUMNS, type ColumnName } from './columns.ts';

export const COLUMN_NAMES: ColumnName[] = [
  'id',
  ...LEG_COLUMNS.map(({ name }) => name),
  ...PLAYER_COLUMNS,
  ...ALTERNATIVE_COLUMNS,
];

const SYNONYMS: Partial<Record<ColumnName, string>> = {
  id: 'leg id, game id',
  date: 'day, when, played, played on, played at, date played, date time, timestamp, match date, game date, datum, fecha, data',
  time: 'time played, heure, uhrzeit',
  winner:
    'won, won by, win, winning player, victor, gagnant, vainqueur, sieger, gewinner, winnaar, ganador, vincitore',
  loser:
    'lost, lost by, losing player, looser, beaten, defeated, runner up, opponent, perdant, verlierer, verliezer, perdedor, perdente',
  player_1: 'p1, player one, player a, home, home player, joueur 1, spieler 1',
  player_2: 'p2, player two, player b, away, away player, joueur 2, spieler 2',
  darts:
    'darts thrown, darts used, total darts, number of darts, no of darts, dart count, winner darts, ' +
    'winning darts, darts to win, flechettes, pfeile',
  checkout: 'co, finish, out shot, winner checkout, winner finish, checkout score, finishing score',
  loser_left: 'left, remaining, score left, points left, loser remaining, loser score left, rest, reste',
  first: 'threw first, first throw, first to throw, first player, thrown first, went first, starter, started',
  dud: 'dud leg, dud game',
  start: 'start score, starting score',
  limit: 'dart limit',
  match: 'match id',
};

const SIDE_SYNONYMS = {
  high: 'hi, hi sc, hi score, high score, highest, highest score, best, best visit, best score, top score',
  visits: 'scores, throws, turns',
};

/** A header's words, without case, punctuation or a possessive. */
export const wordsOf = (header: string): string[] =>
  header
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/['’]s\b|[^\p{L}\p{M}\p{N}]+/iu)
    .map((word) => plainForm(word).replace(/^(winner|loser)s$/, '$1'))
    .filter((word) => word && word !== 'name');

const keyOf = (header: string): string => wordsOf(header).sort().join(' ');

function headerTable(): Map<string, ColumnName> {
  const table = new Map<string, ColumnName>();
  const learn = (name: ColumnName, header: string): unknown =>
    table.set(plainForm(header), name).set(keyOf(header), name);
  for (const name of COLUMN_NAMES)
    for (const header of [name, ...(SYNONYMS[name]?.split(', ') ?? [])]) learn(name, header);
  for (const role of ROLES)
    for (const figure of ['high', 'visits'] as const)
      for (const word of SIDE_SYNONYMS[figure].split(', ')) learn(`${role}_${figure}`, `${role} ${word}`);
  return table;
}

let known: Map<string, ColumnName> | undefined;

/** The column that a header means. A remark in brackets, as in `Date (d/m/y)`, is passed over. */
export function columnOf(header: string): ColumnName | undefined {
  const table = (known ??= headerTable());
  const find = (text: string): ColumnName | undefined => table.get(plainForm(text)) ?? table.get(keyOf(text));
  return find(header) ?? find(header.replace(/[([].*[)\]]/, ''));
}
