// One pass over the cards and the legs, which credits everything to the player that it belongs to.
import { isCricket } from '../../darts/game-format.ts';
import { dayOf } from '../../season/context.ts';
import { live } from '../../season/edits/put.ts';
import { allLegs } from '../../season/live-games.ts';
import { personById } from '../../season/people.ts';
import { isX01Leg } from '../../season/statistics/figures.ts';
import { finishedMatches } from '../../season/statistics/matches.ts';
import { thrownByPlayer, thrownBySide } from '../../season/statistics/throws.ts';
import type { LegRecord, Person, Season } from '../../season/types.ts';
import { fixtureResult, fixtureResults, type LineResult } from '../results.ts';
import { rulesOfLeague } from '../rules.ts';
import { Totals } from './totals.ts';
import type { FigureOptions, MatchesOfKind } from './types.ts';

type TotalsOf = (playerId: string) => Totals;

function addMatch(
  totalsOf: TotalsOf,
  game: MatchesOfKind['game'],
  sides: string[][],
  winner: number | null,
): void {
  const size = Math.max(...sides.map((players) => players.length));
  sides.forEach((players, side) => {
    const outcome = winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
    for (const id of players) totalsOf(id).addMatch(game, size, outcome);
  });
}

/** `scoredLines` are those with legs of their own, which are counted as legs. */
function addLines(totalsOf: TotalsOf, lines: LineResult[], scoredLines: Set<number>): void {
  for (const { line, game, sides, legs, score, winner, forfeitedBy } of lines) {
    if (!legs || !score || forfeitedBy !== undefined) continue;
    addMatch(totalsOf, game && isCricket(game) ? 'cricket' : 'x01', sides, winner);
    if (scoredLines.has(line)) continue;
    sides.forEach((players, end) => {
      for (const id of players) totalsOf(id).addUnseenLegs(legs[end], legs[1 - end]);
    });
  }
}

/** `shortLegStart`: a leg from less than this is too easy to be a short leg. */
function addLeg(totalsOf: TotalsOf, leg: LegRecord, shortLegStart: number): void {
  const wholes = leg.counts === 'all' ? thrownBySide(leg) : undefined;
  leg.sides.forEach((side, index) => {
    const hasWon = index === leg.winner;
    const checkedOut = hasWon && !leg.dud;
    const shares = wholes && thrownByPlayer(side, wholes[index]);
    const isFinishUnknown = checkedOut && !shares?.some(({ checkout }) => checkout);
    side.players.forEach((id, turn) => {
      const totals = totalsOf(id);
      totals[hasWon ? 'legsWon' : 'legsLost']++;
      const thrown = shares?.[turn];
      if (!thrown) return;
      if (!isX01Leg(leg)) return totals.addCricket(leg, thrown);
      totals.addX01(leg, thrown, isFinishUnknown, shares.length === 1 ? side.maximums : undefined);
      if (checkedOut && thrown.darts && shares.length === 1 && leg.format.start >= shortLegStart)
        totals.addSeen(leg, 'shortLeg', thrown.darts);
    });
  });
}

/** Everyone who has played. A walkover gives no figures; a void fixture's players keep theirs. */
export function countTotals(season: Season, { asOf, since, among }: FigureOptions): Map<Person, Totals> {
  const { awards } = rulesOfLeague(season);
  const everyone = new Map<Person, Totals>();
  const byRecord = new Map<string, Totals>();
  const totalsOf: TotalsOf = (id) => {
    let totals = byRecord.get(id);
    if (totals) return totals;
    const person = personById(season, id)!;
    totals = everyone.get(person) ?? new Totals(awards);
    everyone.set(person, totals);
    byRecord.set(id, totals);
    return totals;
  };
  const isInTime = (time: string | null): boolean =>
    time === null ? !since : (!asOf || dayOf(time) <= asOf) && (!since || dayOf(time) > since);
  const wanted = among && new Set(among.flatMap(({ records }) => records.map(({ id }) => id)));
  const isWanted = (players: string[]): boolean => !wanted || players.some((id) => wanted.has(id));

  const cupCards = live(season.fixtures).filter(({ tie }) => tie);
  const results = [...fixtureResults(season), ...cupCards.map((fixture) => fixtureResult(season, fixture))];
  const cards = results.filter(({ date }) => isInTime(date));
  for (const { fixture, date, feats } of cards)
    for (const { player, kind, value, count = 1 } of feats)
      totalsOf(player).written.add({ kind, value, count, day: date, fixture: fixture.id });

  const scored = new Map(
    results.map(({ fixture, status }) => [fixture.id, { status, lines: new Set<number>() }]),
  );
  const apartFromCards: LegRecord[] = [];
  for (const leg of allLegs(season)) {
    const card = scored.get(leg.match?.fixture ?? '');
    card?.lines.add(leg.match!.line!);
    if (!leg.sides.some(({ players }) => isWanted(players))) continue;
    if (leg.counts === 'nothing' || card?.status === 'walkover' || !isInTime(leg.played)) continue;
    if (!card) apartFromCards.push(leg);
    addLeg(totalsOf, leg, season.settings.format.start);
  }
  for (const { fixture, lines } of cards)
    addLines(
      totalsOf,
      lines.filter(({ sides }) => sides.some(isWanted)),
      scored.get(fixture.id)!.lines,
    );
  for (const { format, sides, winner } of finishedMatches(season, apartFromCards))
    addMatch(totalsOf, isCricket(format) ? 'cricket' : 'x01', sides, winner);
  for (const totals of everyone.values()) totals.addUnseenFeats();
  return among ? new Map([...everyone].filter(([person]) => among.includes(person))) : everyone;
}
