import type { Throw } from '../../core/darts/board.ts';
import { isPractice, isX01, type GameFormat } from '../../core/darts/game-format.ts';
import type { MoveRefusalCode, Visit } from '../../core/darts/game-kind.ts';
import { anyGame } from '../../core/darts/kinds.ts';
import {
  currentLeg,
  hasBegun,
  isSettled,
  nextLeg,
  rematch,
  settledLegs,
  startMatch,
  tally,
  type MatchLeg,
  type Terms,
} from '../../core/darts/match.ts';
import {
  correctVisit,
  enterVisit,
  isPlainWin,
  rewindDart,
  settleWin,
  throwDart,
  type MoveOutcome,
} from '../../core/darts/moves.ts';
import { correctHits } from '../../core/darts/practice/correct-hits.ts';
import { Refusal } from '../../core/refusal.ts';
import { newId } from '../../core/season/context.ts';
import { awardDud, dartLimitOf, othersWait } from '../../core/season/match-terms.ts';
import { withLegId } from '../../core/season/record-match.ts';
import { isPairs } from '../../core/season/statistics/legs.ts';
import type { Statistics } from '../../core/season/statistics/types.ts';
import type { Season } from '../../core/season/types.ts';
import type { SeasonStore } from '../season/index.ts';
import { cachedStatistics } from '../season/store/statistics-cache.ts';
import { Listeners } from '../shared/listeners.ts';
import { countsHits, isMidLeg, scoredLeg, type DartsMatch } from './games.ts';
import { HeldMatches, type Keeping, type WaitingMatch } from './held-matches.ts';
import { Recorder } from './recorder.ts';
import { isLastLegEdited, reopenedLegs } from './reopening.ts';
import type { BoardEvent, SessionEvent } from './session-events.ts';
import type { Choices } from './stored/choices.ts';

/** A move gives back nothing if it was played. */
export type MoveRefusal = Refusal<MoveRefusalCode> | undefined;

/** Plays the match on the board: takes its moves, has them stored and recorded, and tells who listens. */
export class Session {
  readonly #seasons: SeasonStore;
  readonly #held: HeldMatches;
  readonly #recorder: Recorder;
  readonly #listeners = new Listeners<SessionEvent>();

  constructor(keeping: Keeping) {
    this.#seasons = keeping.seasons;
    this.#held = new HeldMatches({
      ...keeping,
      onResume: () => this.#finishInterrupted(),
      onFound: () => this.#recordAll(),
    });
    this.#recorder = new Recorder(keeping.seasons, (event) => this.#listeners.tell(event));
  }

  subscribe(listener: (event: SessionEvent) => void): void {
    this.#listeners.add(listener);
  }

  get choices(): Choices {
    return this.#held.choices;
  }

  /** `undefined` in the lobby. A match waits out of sight while another season is open. */
  get match(): DartsMatch | undefined {
    return this.#held.ifInOpenSeason(this.#held.own.match);
  }

  /** The match before, if it can be reopened. */
  get last(): DartsMatch | undefined {
    const last = this.#held.ifInOpenSeason(this.#held.own.last);
    return last && !isLastLegEdited(this.season, last) ? last : undefined;
  }

  /** Whether the leg on the board had been finished, before a rewind. */
  get isReopened(): boolean {
    return reopenedLegs(this.match, this.#held.own.last).length > 0;
  }

  /** The open season. There is one whenever there is a match. */
  get season(): Season {
    return this.#seasons.current!;
  }

  /** The figures of games like the one on the board, if that is x01; else of the season's own game. */
  get statistics(): Statistics {
    const { format, sides } = this.match!;
    return cachedStatistics(this.season, isX01(format) ? { format, pairs: isPairs({ sides }) } : {});
  }

  /** The unfinished matches, here or in another tab. */
  get waiting(): WaitingMatch[] {
    return this.#held.waiting;
  }

  load(gameKey: string): Promise<void> {
    return this.#held.load(gameKey);
  }

  /** Goes on with what was loaded. */
  resume(): void {
    this.#held.resume();
  }

  choose(change: Partial<Choices>): void {
    this.#held.choose(change);
    this.#listeners.tell({ type: 'choice' });
  }

  /** `legs` are any that it has had already. */
  start(terms: Terms<GameFormat>, legs: MatchLeg[] = []): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const limit = dartLimitOf(this.season, terms);
    const match = startMatch({ ...terms, id: newId(Math.random), seed }, limit);
    this.#leaveFor(legs.length ? nextLeg({ ...match, legs }, limit) : match);
  }

  /** Goes to the lobby. An unfinished leg is abandoned, but one that was reopened gets its result back, unless told. */
  stop({ dropsReopened = false } = {}): void {
    if (dropsReopened) this.#held.save({ match: this.match });
    this.#leaveFor(undefined);
  }

  /** After a leg: the match's next, or else the same again. A fixture, a cup and waiting players have the lobby ask who plays. */
  playOn(): void {
    const match = this.match!;
    const { isOver } = tally(match);
    const isMatchOn = match.target && !isOver;
    if (!isMatchOn && (match.fixture || match.tie || othersWait(this.season, match))) this.stop();
    else if (isOver) this.start(rematch(match));
    else this.#show(nextLeg(match, dartLimitOf(this.season, match)), { type: 'nextLeg' });
  }

  /** Takes back a dud, so that the leg is played out with no limit. */
  liftLimit(): void {
    const match = this.match!;
    const { id, first, visits } = currentLeg(match);
    const legs = match.legs.with(-1, { id, first, visits, dartLimit: null });
    this.#goBack(match, { ...match, legs, withdrawn: [...(match.withdrawn ?? []), id!] });
  }

  enterVisit(visit: Visit): MoveRefusal {
    return this.#play(enterVisit(anyGame, this.match!, visit));
  }

  throwDart(dart: Throw): MoveRefusal {
    return this.#play(throwDart(anyGame, this.match!, dart));
  }

  correctVisit(index: number, visit: Visit): MoveRefusal {
    const match = this.match!;
    return this.#play(
      countsHits(match.format)
        ? correctHits(match, index, visit as Throw[])
        : correctVisit(anyGame, match, index, visit),
    );
  }

  settleWin(finishDarts?: number): MoveRefusal {
    return this.#play(settleWin(anyGame, this.match!, finishDarts));
  }

  /** Goes back to a person's last dart or visit. From the lobby, that is the end of the match before. */
  rewind(): void {
    const before = this.match ?? this.last;
    if (!before) return;
    if (hasBegun(before)) this.#goBack(before, rewindDart(anyGame, before));
    else this.stop();
  }

  #goBack(before: DartsMatch, match: DartsMatch): void {
    const reopensLeg = settledLegs(match).length < settledLegs(before).length;
    if (reopensLeg && isLastLegEdited(this.season, before))
      return this.#listeners.tell({ type: 'notReopened' });
    const last = reopensLeg && !this.isReopened ? before : this.#held.own.last;
    this.#held.save({ match, last });
    this.#listeners.tell({ type: 'rewind', reopensLeg });
    if (reopensLeg) this.#recorder.record(match);
  }

  /** Finishes what a reload or a full store cut short, in any tab. */
  #finishInterrupted(): void {
    this.#recordAll();
    this.#listeners.tell({ type: 'resume' });
    const { match } = this;
    this.#seasons.holdSteady(isMidLeg(match));
    if (match && isMidLeg(match)) this.#settleIfPlain(match);
  }

  #play(outcome: MoveOutcome<GameFormat>): MoveRefusal {
    if (outcome instanceof Refusal) return outcome;
    const match = withLegId(anyGame, outcome, Math.random);
    this.#show(match, { type: 'move', before: this.match!, match });
    if (isSettled(currentLeg(match))) {
      this.#recorder.recordEnding(match);
      this.#seasons.holdSteady(false);
      this.#listeners.tell({ type: 'legEnd' });
    } else if (match === this.match) this.#settleIfPlain(match);
    return undefined;
  }

  /** A dud, a win given dart by dart and the end of a practice game leave nothing to ask. */
  #settleIfPlain(match: DartsMatch): void {
    const { dud, winner } = scoredLeg(match);
    if (dud) this.#play(awardDud(this.season, this.statistics.standings, match));
    else if (winner !== null && (isPractice(match.format) || isPlainWin(anyGame, match))) this.settleWin();
  }

  #leaveFor(next: DartsMatch | undefined): void {
    const earlier = this.#held.own.last;
    const reopened = reopenedLegs(this.match, earlier);
    const match = reopened.length ? earlier : this.match;
    const legs = match ? settledLegs(match) : [];
    this.#held.save({
      match: next,
      last: match && legs.length ? { ...match, legs, visitSoFar: [] } : earlier,
    });
    if (reopened.length) this.#recorder.restore(match!, reopened);
    if (!next) this.#seasons.holdSteady(false);
    this.#listeners.tell({ type: next ? 'start' : 'stop' });
  }

  #show(match: DartsMatch, event: BoardEvent): void {
    const { last } = this.#held.own;
    // A reopened leg that has ended anew has no earlier result to go back to.
    this.#held.save({ match, last: last?.id === match.id && !isMidLeg(match) ? undefined : last });
    this.#listeners.tell(event);
  }

  #recordAll(): void {
    for (const match of this.#held.all) this.#recorder.record(match);
  }
}
