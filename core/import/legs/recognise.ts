// Rows that are not word for word what was imported before, yet may be the same legs.
import { contentOf, factsOf, outcomeOf, TELLING_DETAIL, type Facts } from '../../season/likeness/facts.ts';
import { isGame } from '../../season/edits/games.ts';
import { liveGames } from '../../season/live-games.ts';
import { personById } from '../../season/people.ts';
import type { Game, LegRecord, NewLeg, Season } from '../../season/types.ts';
import { isKind, type KeyedRow } from './keys.ts';

export interface Candidate {
  row: KeyedRow;
  /** The game that the row was imported as before. */
  known?: LegRecord;
  /** What the row would add. A row known by its content has no need of it. */
  game?: NewLeg;
  /** The game that it differs from, and seems to correct. */
  corrects?: LegRecord;
}

const asGame = ({ settings }: Season, game: NewLeg, played = ''): LegRecord =>
  ({ ...game, played: game.played ?? played, limit: game.limit ?? settings.dartLimit }) as LegRecord;

/** All that is known of a leg of cricket, or of larger sides, from its totals. */
const totalsOf = (season: Season, { sides, winner }: LegRecord): string =>
  JSON.stringify(
    [sides[winner], ...sides.toSpliced(winner, 1)].map(({ players, marks, darts, high, checkout, left }) => [
      players.map((id) => personById(season, id)!.id).sort(),
      [marks, darts, high, checkout, left],
    ]),
  );

/** Pairs each candidate with the earliest game that has one of its marks and is not yet taken. */
function pairOff(
  candidates: Map<Candidate, string[]>,
  games: Map<Game, string[]>,
  onPair: (candidate: Candidate, game: Game) => void,
): void {
  const byMark = new Map<string, Game[]>();
  for (const [game, marks] of [...games].reverse())
    for (const mark of marks) (byMark.get(mark) ?? byMark.set(mark, []).get(mark)!).push(game);
  const taken = new Set<Game>();
  const take = (mark: string): Game | undefined => {
    const queue = byMark.get(mark) ?? [];
    while (taken.has(queue.at(-1)!)) queue.pop();
    return queue.pop();
  };
  for (const [candidate, marks] of candidates) {
    const game = marks.reduce<Game | undefined>((found, mark) => found ?? take(mark), undefined);
    if (!game) continue;
    taken.add(game);
    onPair(candidate, game);
  }
}

/** What a leg keeps when one thing in it is put right, strongest first. `next` and `previous` are its neighbours. */
function likenesses(facts: Facts, previous?: number, next?: number): string[] {
  const { played, winner, loser, figures, detail } = facts;
  const players = [winner, loser];
  const pair = [...players].sort().join(' ');
  return [
    ...(detail < TELLING_DETAIL ? [] : [pair, ...players.map((one) => `${played} ${one}`)]).map(
      (rest) => `${figures} ${rest}`,
    ),
    `${played} ${pair}`,
    ...(next === undefined ? [] : players.map((one) => `before ${next} ${one}`)),
    ...(previous === undefined ? [] : players.map((one) => `after ${previous} ${played} ${one}`)),
  ];
}

/**
 * Fills in `known` and `corrects`. Gives the new rows that are like earlier games, in a file that shows no other
 * sign of having been imported: those are taken as new, but are worth a word.
 */
export function recognise(season: Season, candidates: Candidate[]): Candidate[] {
  const facts = new Map<Candidate, Facts>();
  for (const candidate of candidates) {
    const { game, known } = candidate;
    if (!game || known?.removed) continue;
    const leg = asGame(season, game, known?.played);
    if (!isGame(leg) || (known && !isGame(known))) {
      if (known && totalsOf(season, leg) !== totalsOf(season, known)) candidate.corrects = known;
      continue;
    }
    const own = factsOf(season, leg);
    if (!known) facts.set(candidate, own);
    else if (contentOf(own) !== contentOf(factsOf(season, known))) candidate.corrects = known;
  }

  const imported = liveGames(season).filter((game) => game.importKey);
  const match = (
    dated: boolean,
    marksOf: (facts: Facts, previous?: number, next?: number) => string[],
    onPair: (candidate: Candidate, game: Game) => void,
  ): void => {
    const rows = new Map<Candidate, string[]>();
    candidates.forEach((candidate, index) => {
      if (candidate.known || !facts.has(candidate) || !!candidate.row.leg.played !== dated) return;
      const [previous, next] = [index - 1, index + 1].map((at) => candidates[at]?.known?.seq);
      rows.set(candidate, marksOf(facts.get(candidate)!, previous, next));
    });
    if (!rows.size) return;
    const claimed = new Set(candidates.map(({ known }) => known));
    const games = imported
      .filter((game) => !claimed.has(game) && isKind(game.importKey, 'undated') !== dated)
      .map((game) => [game, marksOf(factsOf(season, game), game.seq - 1, game.seq + 1)] as const);
    pairOff(rows, new Map(games), onPair);
  };

  // The same leg under a new name for a player, or from another source. Two names from one source are two legs.
  match(
    true,
    (own) => [contentOf(own)],
    (candidate, game) => {
      if (!(isKind(candidate.row.key, 'named') && isKind(game.importKey, 'named'))) candidate.known = game;
    },
  );

  const repeatsEarlierRows = candidates.some(({ known }) => known);
  const alike: Candidate[] = [];
  match(true, likenesses, (candidate, game) => {
    if (isKind(candidate.row.key, 'named')) return;
    if (repeatsEarlierRows) candidate.corrects = game;
    else alike.push(candidate);
  });
  match(
    false,
    (own) => [outcomeOf(own)],
    (candidate) => alike.push(candidate),
  );
  return alike;
}
