import type { RefusalCode } from '../../core/darts/leg.ts';
import {
  coinToss,
  currentLeg,
  nextLeg,
  scoreOf,
  startMatch,
  type Match,
  type MatchLeg,
  type Terms,
} from '../../core/darts/match.ts';
import { hasBegun, rewind, settleCheckout, settleDud, turnOf } from '../../core/darts/moves.ts';
import { newId } from '../../core/season/context.ts';
import { dudWinner } from '../../core/season/dud.ts';
import { addGames, removeGames } from '../../core/season/edits/games.ts';
import { personById } from '../../core/season/people.ts';
import type { Statistics } from '../../core/season/statistics/types.ts';
import type { Season } from '../../core/season/types.ts';
import type { Darts501 } from './darts-501.ts';
import { canPlayIn, dartLimitOf, gameOf, isPairs } from './season-link.ts';
import type { Edit } from './season/season-store.ts';

const settledLegs = (match: Match): MatchLeg[] => match.legs.filter((leg) => leg.winner !== undefined);

/** A leg since deleted leaves its marker, so it counts as recorded. */
const isRecorded = ({ games }: Season, { id }: MatchLeg): boolean => games.some((game) => game.id === id);

/** Holds the match on the board, stores it at every move, and keeps the season in step with its legs. */
export class Scorer {
  readonly #host: Darts501;

  #recording?: Promise<void>;

  constructor(host: Darts501) {
    this.#host = host;
  }

  /** `undefined` in the lobby. A match waits out of sight while another season is open. */
  get match(): Match | undefined {
    return this.#ifInSeason(this.#host.saved.hand.match);
  }

  /** The match before, if it can be reopened. */
  get last(): Match | undefined {
    return this.#ifInSeason(this.#host.saved.hand.last);
  }

  get season(): Season {
    return this.#host.seasons.current!;
  }

  /** The figures of games like the one on the board. */
  get statistics(): Statistics {
    const match = this.match!;
    return this.#host.seasons.statisticsFor({ format: match.format, pairs: isPairs(match) })!;
  }

  /** Takes up a stored match, finishing what a reload or a full store cut short. */
  resume(): void {
    const { match, last } = this;
    for (const held of [last, match]) {
      const missing = held && settledLegs(held).filter((leg) => !isRecorded(this.season, leg));
      if (missing?.length) this.#record(held!, missing);
    }
    this.#host.entry.clear();
    if (match && currentLeg(match).winner === undefined) this.#settleIfPlain(match);
  }

  start({ season, format, sides, target }: Omit<Terms, 'id' | 'seed'>): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const terms = { id: newId(Math.random), seed, season, format, sides, target };
    this.#leaveFor(startMatch(terms, dartLimitOf(terms, this.season)));
  }

  /** Goes to the lobby. An unfinished leg is abandoned. */
  stop(): void {
    this.#leaveFor(undefined);
  }

  nextLeg(): void {
    this.#show(nextLeg(this.match!, dartLimitOf(this.match!, this.season)));
  }

  /** Takes the outcome of a move, and gives back a refusal. */
  play(next: Match | RefusalCode): RefusalCode | undefined {
    if (typeof next === 'string') return next;
    const leg = currentLeg(next);
    const hasEnded = leg.winner !== undefined;
    // The id is made only now, so two tabs that play on from one leg record two games.
    const match = hasEnded ? { ...next, legs: next.legs.with(-1, { id: newId(Math.random), ...leg }) } : next;
    this.#host.caller.call(this.match!, match);
    this.#show(match);
    if (hasEnded) {
      this.#record(match, [currentLeg(match)]);
      this.#host.emit('end', this.#host.state);
    } else this.#settleIfPlain(match);
    return undefined;
  }

  /** Goes back to a person's last dart or visit. From the lobby, that is the end of the match before. */
  rewind(): void {
    const { saved, caller } = this.#host;
    const before = this.match ?? this.last!;
    if (!hasBegun(before)) return this.stop();
    if (!this.match) {
      saved.setDown();
      saved.hand = {};
    }
    let match = rewind(before);
    while (hasBegun(match) && match.sides[turnOf(match)!.side].computer) match = rewind(match);
    const reopened = settledLegs(before).slice(settledLegs(match).length);
    caller.say(reopened.length ? this.#host.t('reopened') : '');
    this.#show(match);
    if (reopened.length)
      this.#edit(match, (season, context) => {
        const recorded = reopened.filter((leg) => isRecorded(season, leg)).map(({ id }) => id!);
        return removeGames(season, recorded, context);
      });
  }

  #ifInSeason(match?: Match): Match | undefined {
    return match && match.season === this.#host.seasons.key && canPlayIn(match, this.season)
      ? match
      : undefined;
  }

  #leaveFor(next: Match | undefined): void {
    const { match } = this;
    const legs = match ? settledLegs(match) : [];
    if (!match) this.#host.saved.setDown();
    if (legs.length) this.#host.saved.hand = { last: { ...match!, legs, hand: [] } };
    this.#host.caller.say('');
    this.#show(next);
  }

  #show(match: Match | undefined): void {
    const host = this.#host;
    host.saved.hand = { match, last: host.saved.hand.last };
    host.entry.clear();
    host.opponent.clear();
    void host.saved.save();
    host.requestUpdate();
    host.emit('change', host.state);
  }

  /** A dud, and a checkout given dart by dart, leave nothing to ask. */
  #settleIfPlain(match: Match): void {
    const { winner, dud } = scoreOf(match);
    if (dud) void this.#awardDud(match);
    else if (winner !== null && Array.isArray(currentLeg(match).visits.at(-1)))
      this.play(settleCheckout(match));
  }

  async #awardDud(match: Match): Promise<void> {
    // The standings must have caught up with any leg just recorded or reopened.
    await this.#recording;
    if (match !== this.match) return;
    const [left, right] = match.sides.map(({ players }) => personById(this.season, players[0])!.id);
    const lower = dudWinner(this.statistics.standings, [left, right]);
    this.play(settleDud(match, lower ?? coinToss(match), lower === null));
  }

  #record(match: Match, legs: MatchLeg[]): void {
    const games = legs.map((leg) => gameOf(match, leg));
    this.#edit(match, (season, context) => addGames(season, games, context));
  }

  #edit(match: Match, edit: Edit): void {
    const host = this.#host;
    this.#recording = host.seasons
      .edit(edit, match.season)
      .catch(() => host.showProblem('leg', host.t('notRecorded')));
  }
}
