import type { Throw } from '../../core/darts/board.ts';
import type { MoveRefusalCode, Visit } from '../../core/darts/game-kind.ts';
import {
  currentLeg,
  currentScore,
  hasBegun,
  isSettled,
  nextLeg,
  rematch,
  settledLegs,
  startMatch,
  tally,
  type Terms,
} from '../../core/darts/match.ts';
import {
  correctVisit,
  enterVisit,
  isPlainWin,
  rewind,
  settleWin,
  throwDart,
  type MoveOutcome,
} from '../../core/darts/moves.ts';
import type { Format } from '../../core/darts/x01/format.ts';
import { x01 } from '../../core/darts/x01/kind.ts';
import type { X01Match } from '../../core/darts/x01/turn.ts';
import { Refusal } from '../../core/refusal.ts';
import { newId } from '../../core/season/context.ts';
import { awardDud, dartLimitOf, hasPlayersOf, othersWait } from '../../core/season/match-terms.ts';
import { isRecordedTwice, recordMatch, withLegId } from '../../core/season/record-match.ts';
import { isPairs } from '../../core/season/statistics/legs.ts';
import type { Statistics } from '../../core/season/statistics/types.ts';
import type { Season } from '../../core/season/types.ts';
import type { SeasonStore } from '../season/index.ts';
import { Listeners } from '../shared/listeners.ts';
import type { Store } from '../shared/storage/store.ts';
import { DEFAULT_CHOICES, type Choices } from './stored/choices.ts';
import { hasUnfinishedMatch, type Tab } from './stored/saved-game.ts';
import { SavedTabs } from './stored/saved-tabs.ts';

/** A change to what is on the board. A move is told before its leg is recorded, while the old records still stand. */
export type BoardEvent =
  | { type: 'move'; before: X01Match; match: X01Match }
  | { type: 'rewind'; reopensLeg: boolean }
  | { type: 'start' | 'nextLeg' | 'stop' | 'resume' };

export type SessionEvent =
  BoardEvent | { type: 'choice' | 'legEnd' | 'notRecorded' } | { type: 'recordedTwice'; isSo: boolean };

export const changesBoard = (event: SessionEvent): event is BoardEvent =>
  ['move', 'rewind', 'start', 'nextLeg', 'stop', 'resume'].includes(event.type);

const isMidLeg = (match?: X01Match): boolean => !!match && !isSettled(currentLeg(match));

/** A move gives back nothing if it was played. */
export type MoveRefusal = Refusal<MoveRefusalCode> | undefined;

export interface WaitingMatch {
  match: X01Match;
  season: Season;
  resume(): void;
}

interface Needs {
  store: Store;
  seasons: SeasonStore;
  /** The title of the season that the page asks for. */
  askedFor(): string | undefined;
  isPersisted(): boolean;
}

/** Holds the match on the board, stores it at every move, and keeps the season in step with its legs. */
export class Session {
  readonly #needs: Needs;
  readonly #listeners = new Listeners<SessionEvent>();
  #tabs?: SavedTabs;
  /** Storage has come back with a match whose season has yet to follow. */
  #awaitsSeason = false;
  /** As it stood when this tab last settled a leg. */
  #lastEnded?: X01Match;
  #isRecordedTwice = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.seasons.subscribe(() => {
      if (this.#awaitsSeason) this.#resumeLate();
      this.#checkRecordedTwice();
    });
  }

  subscribe(listener: (event: SessionEvent) => void): void {
    this.#listeners.add(listener);
  }

  get choices(): Choices {
    return this.#tabs?.choices ?? DEFAULT_CHOICES;
  }

  /** `undefined` in the lobby. A match waits out of sight while another season is open. */
  get match(): X01Match | undefined {
    return this.#ifInOpenSeason(this.#tabs?.own.match);
  }

  /** The match before, if it can be reopened. */
  get last(): X01Match | undefined {
    return this.#ifInOpenSeason(this.#tabs?.own.last);
  }

  /** The open season. There is one whenever there is a match. */
  get season(): Season {
    return this.#needs.seasons.current!;
  }

  /** The figures of games like the one on the board. */
  get statistics(): Statistics {
    const match = this.match!;
    return this.#needs.seasons.statisticsFor({ format: match.format, pairs: isPairs(match) })!;
  }

  /** The unfinished matches, here or in another tab. */
  get waiting(): WaitingMatch[] {
    return (this.#tabs?.all ?? []).filter(hasUnfinishedMatch).flatMap((tab) => {
      const season = this.#seasonOf(tab.match);
      return season ? { match: tab.match, season, resume: () => this.#takeOver(tab, tab.match) } : [];
    });
  }

  async load(gameKey: string): Promise<void> {
    this.#tabs?.close();
    this.#tabs = new SavedTabs(this.#needs.store, gameKey, this.#needs.isPersisted);
    await this.#tabs.load((isTakenUp) => (isTakenUp ? this.#resumeLate() : this.#recordAll()));
  }

  /** Goes on with what was loaded. The match brings its own season back, unless the page now asks for another. */
  resume(): void {
    const { match, askedFor } = this.#tabs!.own;
    const askedNow = this.#needs.askedFor();
    if (match && this.#seasonOf(match) && (!askedNow || askedNow === askedFor))
      this.#needs.seasons.select(match.season);
    this.#finishInterrupted();
  }

  choose(change: Partial<Choices>): void {
    this.#tabs?.choose(change);
    this.#listeners.tell({ type: 'choice' });
  }

  start(terms: Terms<Format>): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.#leaveFor(startMatch({ ...terms, id: newId(Math.random), seed }, dartLimitOf(this.season, terms)));
  }

  /** Goes to the lobby. An unfinished leg is abandoned. */
  stop(): void {
    this.#leaveFor(undefined);
  }

  /** After a leg: the match's next, or else the same again. Where others are waiting, the lobby asks who plays. */
  playOn(): void {
    const match = this.match!;
    const isMatchOn = match.target && !tally(match).isOver;
    if (!isMatchOn && othersWait(this.season, match)) this.stop();
    else if (tally(match).isOver) this.start(rematch(match));
    else this.#show(nextLeg(match, dartLimitOf(this.season, match)), { type: 'nextLeg' });
  }

  enterVisit(visit: Visit): MoveRefusal {
    return this.#play(enterVisit(x01, this.match!, visit));
  }

  throwDart(dart: Throw): MoveRefusal {
    return this.#play(throwDart(x01, this.match!, dart));
  }

  correctVisit(index: number, visit: Visit): MoveRefusal {
    return this.#play(correctVisit(x01, this.match!, index, visit));
  }

  settleWin(finishDarts?: number): MoveRefusal {
    return this.#play(settleWin(x01, this.match!, finishDarts));
  }

  /** Goes back to a person's last dart or visit. From the lobby, that is the end of the match before. */
  rewind(): void {
    const before = this.match ?? this.last;
    if (!before) return;
    if (!hasBegun(before)) return this.stop();
    const last = this.match && this.#tabs!.own.last;
    if (!this.match) this.#tabs!.keepForLater();
    const match = rewind(x01, before);
    const reopensLeg = settledLegs(match).length < settledLegs(before).length;
    this.#save({ match, last });
    this.#listeners.tell({ type: 'rewind', reopensLeg });
    if (reopensLeg) this.#record(match);
  }

  #seasonOf(match: X01Match): Season | undefined {
    const season = this.#needs.seasons.get(match.season);
    return season && hasPlayersOf(season, match) ? season : undefined;
  }

  #ifInOpenSeason(match?: X01Match): X01Match | undefined {
    return match && this.#needs.seasons.isCurrent(match.season) && this.#seasonOf(match) ? match : undefined;
  }

  #resumeLate(): void {
    const { match } = this.#tabs!.own;
    this.#awaitsSeason = !!match && !this.#seasonOf(match);
    if (!this.#awaitsSeason) this.resume();
  }

  #takeOver(tab: Tab, match: X01Match): void {
    this.#needs.seasons.select(match.season);
    this.#tabs!.takeOver(tab);
    this.#finishInterrupted();
  }

  /** Finishes what a reload or a full store cut short, in any tab. */
  #finishInterrupted(): void {
    this.#recordAll();
    this.#listeners.tell({ type: 'resume' });
    const { match } = this;
    this.#needs.seasons.holdSteady(isMidLeg(match));
    if (match && isMidLeg(match)) this.#settleIfPlain(match);
  }

  #play(outcome: MoveOutcome<Format>): MoveRefusal {
    if (outcome instanceof Refusal) return outcome;
    const match = withLegId(x01, outcome, Math.random);
    this.#show(match, { type: 'move', before: this.match!, match });
    if (isSettled(currentLeg(match))) {
      this.#lastEnded = match;
      this.#record(match);
      this.#checkRecordedTwice();
      this.#needs.seasons.holdSteady(false);
      this.#listeners.tell({ type: 'legEnd' });
    } else if (match === this.match) this.#settleIfPlain(match);
    return undefined;
  }

  /** A dud, and a checkout given dart by dart, leave nothing to ask. */
  #settleIfPlain(match: X01Match): void {
    if (currentScore(x01, match).dud) this.#play(awardDud(this.season, this.statistics.standings, match));
    else if (isPlainWin(x01, match)) this.settleWin();
  }

  #leaveFor(next: X01Match | undefined): void {
    const { match } = this;
    const legs = match ? settledLegs(match) : [];
    if (!match) this.#tabs!.keepForLater();
    const last = match && legs.length ? { ...match, legs, visitSoFar: [] } : this.#tabs!.own.last;
    this.#save({ match: next, last });
    if (!next) this.#needs.seasons.holdSteady(false);
    this.#listeners.tell({ type: next ? 'start' : 'stop' });
  }

  #show(match: X01Match, event: BoardEvent): void {
    this.#save({ match, last: this.#tabs!.own.last });
    this.#listeners.tell(event);
  }

  #save({ match, last }: Tab): void {
    this.#awaitsSeason = false;
    if (isMidLeg(match)) this.#needs.seasons.holdSteady(true);
    this.#tabs!.save({ match, last, askedFor: this.#needs.askedFor() });
  }

  #recordAll(): void {
    for (const held of this.#tabs!.all.flatMap(({ last, match }) => [last, match]))
      if (held && this.#seasonOf(held)) this.#record(held);
  }

  #record(match: X01Match): void {
    this.#needs.seasons
      .edit((season, context) => recordMatch(x01, season, match, context), match.season)
      .catch(() => this.#listeners.tell({ type: 'notRecorded' }));
  }

  /** The other tab's ending may arrive at any time. */
  #checkRecordedTwice(): void {
    const match = this.#lastEnded;
    const season = match && this.#seasonOf(match);
    const isSo = !!season && isRecordedTwice(season, currentLeg(match).id!);
    if (isSo === this.#isRecordedTwice) return;
    this.#isRecordedTwice = isSo;
    this.#listeners.tell({ type: 'recordedTwice', isSo });
  }
}
