// What a column of any table can mean, and the headers that say so.
import { plainForm } from '../../season/likeness/suggest.ts';
import type { ColumnName } from '../results/columns.ts';
import { COLUMN_NAMES, columnOf, wordsOf } from '../results/headers.ts';

/** What each of two sides can have. `_1` is the home side, the first named, or the winner. */
const SIDED = ['team', 'score', 'partner', '180s', 'checkout'] as const;

const SYNONYMS = {
  score:
    'scores, result, results, final score, match score, leg score, legs, legs won, points, pts, outcome, ' +
    'res, ft, resultat, ergebnis, spielstand, punkte, manches, uitslag, resultado, risultato',
  score_1: 'for, f, lf, hs, w, pour',
  score_2: 'against, la, as, l, legs lost, contre',
  outcome: 'w l, won lost, win loss, win lose, won or lost, win or loss, gagne, gewonnen, sieg',
  pairing: 'fixture, fixtures, tie, rencontre, begegnung, paarung, partie, wedstrijd',
  player: 'name, full name, member, joueur, nom du joueur, spieler, speler, naam, jugador, giocatore',
  opponent: 'opponent name, opp, opposition, versus, adversaire, gegner, tegenstander',
  first_name: 'forename, given name, christian name, prenom, vorname, voornaam',
  surname: 'last name, family name, nom, nom de famille, nachname, achternaam',
  players:
    'squad, members, roster, team members, captain, team captain, vice captain, reserve, joueurs, capitaine, kapitan',
  team: 'teams, team name, club, side, equipe, mannschaft, verein, ploeg, equipo, squadra',
  division: 'div, section, poule, liga, staffel, klasse',
  venue: 'venues, pub, home venue, home pub, location, plays at, lieu, salle, spielort, spielstatte, lokal',
  boards: 'number of boards, no of boards, dartboards, cibles, scheiben',
  label: 'labels, category, gender, sex, m f, categorie, sexe, geschlecht',
  line: 'line no, match no, match number, game no, game number, order',
  game: 'game type, format, discipline, jeu, disziplin',
  worth: '',
  per: '',
  leg: 'leg no, leg number, manche',
  set: 'set no, set number',
  visit: '',
  high: 'hi turn, high score, highest score, best visit, best score',
  '180s': '180, maximums, maxes, 180er',
  '140s': '140, 140er',
  '100s': '100, tons, ton plus, 100er',
  ignore: '',
};

export type Column = ColumnName | keyof typeof SYNONYMS | `${(typeof SIDED)[number]}_${1 | 2}`;

/** One row, by what its columns mean. Columns of one meaning, such as the visits, are lines of one text. */
export type Fields = Partial<Record<Column, string>>;

/** Everything that a user can say a column is. */
export const COLUMNS = [
  ...new Set([
    ...COLUMN_NAMES,
    ...SIDED.flatMap((figure) => [`${figure}_1`, `${figure}_2`]),
    ...Object.keys(SYNONYMS),
  ]),
] as Column[];

const BY_HEADER = new Map(
  Object.entries(SYNONYMS)
    .flatMap(([column, others]) => [column, ...others.split(', ')].map((text) => [plainForm(text), column]))
    .filter(([text]) => text)
    .reverse() as [string, Column][],
);

const HOME =
  /^(home|hosts?|winners?|winning|for|heim|sieger|domicile|dom|recevant|gagnant|thuis|local|casa)$/;
const AWAY =
  /^(away|visitors?|visiting|guests?|losers?|losing|against|opponents?|opp|gast|gaste|auswarts|verlierer|gegner|exterieure?|ext|visiteurs?|visiteuse|perdant|adversaire|uit|visitante|ospiti)$/;
const ORDINALS = [/^(1|a|p1|one)$/, /^(2|b|p2|two)$/];

/** The first that any word of a header fits is what it holds: `Result player 1` is a score. */
const SUBJECTS: [(typeof SIDED)[number] | 'player', RegExp][] = [
  ['180s', /^(180|maximums)$/],
  ['checkout', /^(checkouts?|finish|finishes|co)$/],
  ['score', /^(scores?|legs?|results?|points|pts|resultat|ergebnis|punkte|manches)$/],
  ['partner', /^(partner|partenaire)$/],
  ['team', /^(team|club|equipe|mannschaft|ploeg|equipo|squadra)$/],
  ['player', /^(players?|joueurs?|spieler|speler|jugador|giocatore|p[12])$/],
];
const FILLER = /^(s|er|of|won|high|highest|side|pair|total|a|\d)$/;

/** A header that joins a side to a subject, as `Home legs`, `Legs against` and `Team 2` do. */
function sidedColumn(header: string): Column | undefined {
  const words = wordsOf(
    header
      .replace(/(heim|gast|thuis|uit)(?=mann|team|spiel|ploeg)/i, '$1 ')
      .replace(/(\p{L}{2})(\d)|(\d)(\p{L})/gu, '$1$3 $2$4'),
  );
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const side = [HOME, AWAY].findIndex(has) + 1 || ORDINALS.findIndex(has) + 1;
  const patterns = [HOME, AWAY, FILLER, ...ORDINALS, ...SUBJECTS.map(([, pattern]) => pattern)];
  if (!words.every((word) => patterns.some((pattern) => pattern.test(word)))) return undefined;
  const subject = SUBJECTS.find(([, pattern]) => has(pattern))?.[0];
  if (!side) return subject === 'score' ? subject : subject === 'player' ? 'players' : undefined;
  if (subject || has(HOME) || has(AWAY)) return `${subject ?? 'player'}_${side}` as Column;
}

const VISIT = /^(visit|v|turn|throw|round|r|volee|aufnahme|wurf|beurt)\d+$/;

/** What a header says by itself. Its cells have the last word. */
export function columnNamedBy(header: string): Column | undefined {
  const bare = header.replace(/[([].*[)\]]/, '');
  if (VISIT.test(plainForm(header))) return 'visit';
  return (
    BY_HEADER.get(plainForm(header)) ??
    (plainForm(bare) === 'opponent' ? 'opponent' : columnOf(header)) ??
    sidedColumn(header) ??
    BY_HEADER.get(plainForm(bare))
  );
}
