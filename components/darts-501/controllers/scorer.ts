import type { RefusalCode } from '../../../core/darts/x01/leg.ts';
import {
  coinToss,
  currentLeg,
  nextLeg,
  scoreOf,
  startMatch,
  type Match,
  type Terms,
} from '../../../core/darts/match.ts';
import { hasBegun, rewind, settleCheckout, settleDud, turnOf } from '../../../core/darts/moves.ts';
import { newId } from '../../../core/season/context.ts';
import { dudWinner } from '../../../core/season/dud.ts';
import { personById } from '../../../core/season/people.ts';
import { isPairs } from '../../../core/season/statistics/legs.ts';
import type { Statistics } from '../../../core/season/statistics/types.ts';
import type { Season } from '../../../core/season/types.ts';
import type { Darts501 } from '../darts-501.ts';
import { catchUp, hasRival, identify, settledLegs } from '../recording.ts';
import { canPlayIn, dartLimitOf } from '../season-link.ts';
import { contextNow } from '../../season/season-store.ts';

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

  /** Takes up a stored match, finishing what a reload or a full store cut short in any tab. */
  resume(): void {
    const { saved, seasons, entry } = this.#host;
    const { match } = this;
    for (const held of saved.hands.flatMap((hand) => [hand.last ?? [], hand.match ?? []].flat())) {
      const season = seasons.all.get(held.season)!;
      if (canPlayIn(held, season) && catchUp(season, held, contextNow()) !== season) this.#record(held);
    }
    entry.clear();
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
    const match = identify(next);
    this.#host.caller.call(this.match!, match);
    this.#show(match);
    if (currentLeg(match).winner !== undefined) {
      this.#record(match);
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
    match = { ...match, withdrawn: [...(match.withdrawn ?? []), ...reopened.map(({ id }) => id!)] };
    this.#show(match);
    if (reopened.length) this.#record(match);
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

  #record(match: Match): void {
    const host = this.#host;
    const leg = currentLeg(match);
    this.#recording = host.seasons
      .edit((season, context) => catchUp(season, match, context), match.season)
      .then(
        () => {
          const isDisputed = leg.winner !== undefined && hasRival(host.seasons.all.get(match.season)!, leg);
          host.showProblem('rival', isDisputed ? host.t('finishedTwice') : undefined);
        },
        () => host.showProblem('leg', host.t('notRecorded')),
      );
  }
}
