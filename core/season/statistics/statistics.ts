// Every figure of the standings and the record boards, for the screen, the terminal and the page alike.
import { addDays, dayOf } from '../context.ts';
import { latestDayOfPlay } from '../dates.ts';
import { sameFormat } from '../live-games.ts';
import { activePeople } from '../people.ts';
import type { Game, Season } from '../types.ts';
import { Board } from './board.ts';
import { sideFigures } from './figures.ts';
import { countedLegs, entrantOf, isInDivision, isListed, type Entrant } from './legs.ts';
import { compareWinRecords, ranked } from './places.ts';
import { Tally } from './tally.ts';
import type { Statistics, StatisticsOptions } from './types.ts';

function rank(tallies: readonly Tally[], minGames = 0) {
  return ranked(
    tallies.map((tally) => ({ ...tally.standing(), qualified: tally.wins + tally.losses >= minGames })),
    (a, b) => +b.qualified - +a.qualified || compareWinRecords(a, b),
  );
}

export function seasonStatistics(season: Season, options: StatisticsOptions = {}): Statistics {
  const { division, minGames, format = season.settings.format } = options;
  const legs = countedLegs(season, options);
  const latest = latestDayOfPlay(legs, options.today);
  const since = options.since ?? (latest && addDays(latest, -7));
  const [highScores, highCheckouts, bestGames, streaks, running] = [1, 1, -1, 1, 1].map(
    (sign) => new Board(sign),
  );

  const tallies = new Map<string, Tally>();
  const inDivision = new Set<Tally>();
  const listed = new Set<Tally>();
  const tallyOf = (entrant: Entrant): Tally => {
    let tally = tallies.get(entrant.id);
    if (tally) return tally;
    tallies.set(entrant.id, (tally = new Tally(entrant)));
    if (isInDivision(entrant, division)) {
      inDivision.add(tally);
      if (isListed(entrant)) listed.add(tally);
    }
    return tally;
  };
  // The season's own table lists those yet to play; the others only those who have.
  if (sameFormat(format, season.settings.format) && !options.pairs) activePeople(season).forEach(tallyOf);

  const addFigures = (tally: Tally, game: Game, side: number): void => {
    const { played, dud } = game;
    const figures = sideFigures(game, side);
    const winningDarts = side === game.winner ? (dud && game.limit) || figures.darts : null;
    tally.addFigures(figures);
    if (winningDarts) tally.addWinningDarts(winningDarts, dud);
    if (highScores.admits(figures.high))
      for (const score of figures.scores ?? [figures.high]) highScores.offer(tally.entrant, score, played);
    highCheckouts.offer(tally.entrant, figures.checkout, played);
    if (!dud) bestGames.offer(tally.entrant, winningDarts, played);
  };
  const offerStreak = (board: Board, tally: Tally): void => {
    if (tally.streak >= 2 && listed.has(tally))
      board.offer(tally.entrant, tally.streak, legs[tally.lastWin].played);
  };

  let games = 0;
  let earlier: ReturnType<typeof rank> | undefined;
  const firstAfter = legs.findLastIndex((game) => dayOf(game.played) <= since!) + 1;
  legs.forEach((game, place) => {
    if (place === firstAfter) earlier = rank([...listed], minGames);
    const winner = tallyOf(entrantOf(season, game.sides[game.winner]));
    const loser = tallyOf(entrantOf(season, game.sides[1 - game.winner]));
    if (inDivision.has(winner) || inDivision.has(loser)) games++;
    offerStreak(streaks, loser);
    const isUnordered = game.match?.unordered;
    winner.addResult(true, isUnordered);
    loser.addResult(false, isUnordered);
    if (!isUnordered) winner.lastWin = place;
    if (game.counts !== 'all') return;
    if (!game.dud) winner.takeRatingFrom(loser);
    // The winner's last visit is the leg's last, so of equal marks theirs is offered second.
    if (listed.has(loser)) addFigures(loser, game, 1 - game.winner);
    if (listed.has(winner)) addFigures(winner, game, game.winner);
  });
  for (const tally of [...listed].sort((a, b) => a.lastWin - b.lastWin)) offerStreak(running, tally);

  const rows = rank([...listed], minGames);
  const earlierPlaces = new Map((earlier ?? rows).map((row) => [row.id, row.form ? row.rank : null]));
  return {
    title: season.settings.title,
    madeUp: !!season.settings.madeUp,
    format,
    games,
    latest,
    since,
    standings: rows.map((row) => {
      const earlierPlace = earlierPlaces.get(row.id) ?? null;
      return { ...row, movement: earlierPlace === null ? null : earlierPlace - row.rank };
    }),
    highScores: highScores.marks,
    highCheckouts: highCheckouts.marks,
    bestGames: bestGames.marks,
    streaks: streaks.marks,
    runningStreaks: running.marks,
  };
}
