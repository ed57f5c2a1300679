// Which column is which: what the headers say, as far as their cells bear it out.
import { plainForm } from '../../season/likeness/suggest.ts';
import { kindOfCells, type CellKind } from './cell-kinds.ts';
import { columnNamedBy, type Column } from './names.ts';

export interface FittedColumn {
  header: string;
  /** Left out if it is not read. */
  meaning?: Column;
  kind: CellKind;
  /** The user said what it is. */
  isChosen?: boolean;
  /** Its cells, not its header, told what it is. */
  isInferred?: boolean;
  /** It is headed as names, and holds none. */
  isMisfit?: boolean;
}

interface Draft extends FittedColumn {
  texts: string[];
}

/** Headers of small numbers that are no score. */
const NO_SCORE =
  /^(week|wk|round|rd|board|table|oche|group|no|nr|number|row|pos|rank|seed|season|age|time|duration|minutes|matchday|night|semaine|journee|tour|woche|runde|spieltag)(no|number)?$|av(g|erage)|3da|mpr|ppd|darts|doubles?|bull|\d\d|note|comment|phone/;

const NAMES = /^(winner|loser|opponent|(player|team)(_\d)?)$/;
const AS_SCORE: Partial<Record<Column, Column>> = {
  winner: 'score_1',
  loser: 'score_2',
  player: 'score_1',
  opponent: 'score_2',
  player_1: 'score_1',
  player_2: 'score_2',
  team_1: 'score_1',
  team_2: 'score_2',
};

const isNumeric = ({ kind }: FittedColumn): boolean => kind === 'count' || kind === 'number';

export const hasColumns = (columns: readonly FittedColumn[], ...meanings: Column[]): boolean =>
  meanings.every((meaning) => columns.some((column) => column.meaning === meaning));

/** A header of names over cells that are none. */
function nameAgainstCells(column: Draft, all: Draft[]): Column | undefined {
  const { meaning, kind, texts } = column;
  const holdsOnly = (pattern: RegExp): boolean => texts.every((text) => pattern.test(text));
  if (kind === 'outcome') return meaning === 'winner' ? 'outcome' : undefined;
  if (kind === 'score') return 'score';
  if (kind === 'date') return undefined;
  if (!isNumeric(column)) return meaning;
  if (meaning === 'winner' && !hasColumns(all, 'loser')) {
    if (holdsOnly(/^[12]?(\.0+)?$/) && hasColumns(all, 'player_1', 'player_2')) return meaning;
    if (holdsOnly(/^[01]?$/)) return 'outcome';
  }
  return meaning!.startsWith('team') && !AS_SCORE[meaning!] ? meaning : AS_SCORE[meaning!];
}

function meaningAgainstCells(column: Draft, all: Draft[]): Column | undefined {
  const { meaning, kind, header } = column;
  if (!meaning) return undefined;
  if (NAMES.test(meaning)) return nameAgainstCells(column, all);
  switch (meaning) {
    case 'score':
    case 'outcome':
      if (kind === 'outcome') return 'outcome';
      if (kind === 'score') return 'score';
      return kind === 'text' && hasColumns(all, 'winner', 'loser') ? undefined : meaning;
    case 'score_1':
    case 'score_2':
      return kind === 'outcome'
        ? meaning === 'score_1'
          ? 'outcome'
          : undefined
        : kind === 'score'
          ? 'score'
          : meaning;
    case 'date':
      return kind === 'count' && plainForm(header) === 'played' ? undefined : meaning;
    case 'match':
    case 'game':
      if (kind === 'pairing' && !hasColumns(all, 'loser') && !hasColumns(all, 'player_1')) return 'pairing';
      return meaning === 'game' && kind === 'count' ? 'line' : meaning;
    case 'pairing':
      return kind === 'pairing' ? meaning : undefined;
    case 'leg':
      return kind === 'score' ? 'score' : meaning;
    case 'set':
      return kind === 'score' ? undefined : meaning;
    default:
      return meaning;
  }
}

/** `Player, Score, Player, Score`: a header that stands twice is one for each side. */
function numberTwins(columns: Draft[]): void {
  for (const meaning of ['player', 'team', 'score', '180s'] as const) {
    const twins = columns.filter(
      (column) =>
        column.meaning === meaning && !column.isChosen && (meaning !== 'score' || column.kind !== 'score'),
    );
    if (twins.length === 2)
      twins.forEach((twin, side) => (twin.meaning = `${meaning}_${side + 1}` as Column));
  }
  // `Legs, Opponent legs`
  const lone = columns.find((column) => column.meaning === 'score' && isNumeric(column));
  if (lone && hasColumns(columns, 'score_2') && !hasColumns(columns, 'score_1')) lone.meaning = 'score_1';
}

/** An opponent is the loser beside a winner, and the second player beside a first. */
function placeOpponent(columns: Draft[]): void {
  const find = (meaning: Column): Draft | undefined => columns.find((column) => column.meaning === meaning);
  const [player, opponent] = [find('player'), find('opponent')];
  if (!opponent) return;
  if (find('winner') && player) [player.meaning, opponent.meaning] = ['player_1', 'player_2'];
  else if (find('player_1')) opponent.meaning = 'player_2';
  else if (find('winner')) opponent.meaning = 'loser';
  else if (find('team') && !player) [find('team')!.meaning, opponent.meaning] = ['team_1', 'team_2'];
}

/** Unread columns, and lone halves of a score, that may be what decides a row. */
export function scoreLikeColumns<Fitted extends FittedColumn>(columns: readonly Fitted[]): Fitted[] {
  const open = columns.filter(
    (column) =>
      !column.isChosen &&
      (column.meaning
        ? (column.meaning === 'score' && isNumeric(column)) ||
          (/^score_/.test(column.meaning) &&
            column.kind !== 'empty' &&
            !hasColumns(columns, 'score_1', 'score_2'))
        : !NO_SCORE.test(plainForm(column.header)) && column.header !== '#'),
  );
  const counts = open.filter((column) => column.kind === 'count' || column.meaning);
  const isTelling =
    counts.length > 1 || counts.some(({ meaning, header }) => meaning || /leg|set|scor|result/i.test(header));
  return open.filter((column) => column.kind === 'score' || (isTelling && counts.includes(column)));
}

/** Takes columns under headers that we do not know for the score, where nothing else could be meant. */
function inferScore(columns: Draft[]): void {
  const likely = scoreLikeColumns(columns);
  const isKnown = columns.some(({ meaning, kind }) => meaning === 'score' && kind === 'score');
  if (
    isKnown ||
    hasColumns(columns, 'score_1', 'score_2') ||
    likely.some(({ header }) => /set/i.test(header))
  )
    return;
  if (likely.length === 1 && likely[0].kind === 'score')
    Object.assign(likely[0], { meaning: 'score', isInferred: true });
  if (likely.length !== 2 || likely.some(({ kind }) => kind !== 'count')) return;
  // Beside a winner, two numbers could be anything, unless one is headed as a score or neither is headed at all.
  const isDecided = hasColumns(columns, 'winner') || hasColumns(columns, 'outcome');
  if (isDecided && !likely.some(({ meaning }) => meaning) && likely.some(({ header }) => header)) return;
  if (likely[0].meaning === 'score_2' || likely[1].meaning === 'score_1') likely.reverse();
  likely.forEach((column, side) => Object.assign(column, { meaning: `score_${side + 1}`, isInferred: true }));
}

/** Visits headed just 1, 2, 3… */
function inferVisits(columns: Draft[]): void {
  const numbered = columns.filter(({ header, meaning }) => !meaning && /^\d\d?$/.test(header));
  if (numbered.length > 2 && hasColumns(columns, 'outcome'))
    for (const column of numbered) column.meaning = 'visit';
}

/** `isName` tells the season's own players and teams, who may be called anything. */
export function fitColumns(
  headers: readonly string[],
  rows: readonly string[][],
  chosen: readonly (Column | undefined)[],
  isName: (text: string) => boolean,
): FittedColumn[] {
  const named = headers.map((header, index): Draft => {
    const texts = rows.map((cells) => cells[index] ?? '');
    const meaning = chosen[index] ?? columnNamedBy(header);
    const isOfNames = NAMES.test(meaning ?? '') && texts.some(isName);
    return {
      header,
      meaning,
      texts,
      kind: isOfNames ? 'text' : kindOfCells(texts),
      isChosen: !!chosen[index],
    };
  });
  const columns = named.map((column) =>
    column.isChosen ? column : { ...column, meaning: meaningAgainstCells(column, named) },
  );
  numberTwins(columns);
  placeOpponent(columns);
  inferVisits(columns);
  inferScore(columns);
  return columns.map(({ header, meaning, kind, isChosen, isInferred }, index) => {
    const isMisfit = NAMES.test(named[index].meaning ?? '') && !NAMES.test(meaning ?? '');
    return { header, meaning, kind, isChosen, isInferred, isMisfit };
  });
}
