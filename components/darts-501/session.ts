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
import { Refusal } from '../../core/refusal.ts';
import { newId } from '../../core/season/context.ts';
import { restoreLegs } from '../../core/season/edits/games.ts';
import { awardDud, dartLimitOf, hasPlayersOf, othersWait } from '../../core/season/match-terms.ts';
import { isRecordedTwice, recordMatch, withLegId } from '../../core/season/record-match.ts';
import { isPairs } from '../../core/season/statistics/legs.ts';
import type { Statistics } from '../../core/season/statistics/types.ts';
import type { Season } from '../../core/season/types.ts';
import type { Edit, SeasonStore } from '../season/index.ts';
import { cachedStatistics } from '../season/store/statistics-cache.ts';
import { Listeners } from '../shared/listeners.ts';
import type { Store } from '../shared/storage/store.ts';
import { scoredLeg, type DartsMatch } from './games.ts';
import { isLastLegEdited, reopenedLegs } from './reopening.ts';
import type { BoardEvent, SessionEvent } from './session-events.ts';
import { DEFAULT_CHOICES, type Choices } from './stored/choices.ts';
import { hasUnfinishedMatch, type Tab } from './stored/saved-game.ts';
import { SavedTabs } from './stored/saved-tabs.ts';

const isMidLeg = (match?: DartsMatch): boolean => !!match && !isSettled(currentLeg(match));

/** A move gives back nothing if it was played. */
export type MoveRefusal = Refusal<MoveRefusalCode> | undefined;

export interface WaitingMatch {
  match: DartsMatch;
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
  #lastEnded?: DartsMatch;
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
  get match(): DartsMatch | undefined {
    return this.#ifInOpenSeason(this.#tabs?.own.match);
  }

  /** The match before, if it can be reopened. */
  get last(): DartsMatch | undefined {
    const last = this.#ifInOpenSeason(this.#tabs?.own.last);
    return last && !isLastLegEdited(this.season, last) ? last : undefined;
  }

  /** Whether the leg on the board had been finished, before a rewind. */
  get isReopened(): boolean {
    return reopenedLegs(this.match, this.#tabs?.own.last).length > 0;
  }

  /** The open season. There is one whenever there is a match. */
  get season(): Season {
    return this.#needs.seasons.current!;
  }

  /** The figures of games like the one on the board, if that is x01; else of the season's own game. */
  get statistics(): Statistics {
    const { format, sides } = this.match!;
    return cachedStatistics(this.season, isX01(format) ? { format, pairs: isPairs({ sides }) } : {});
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

  /** `legs` are any that it has had already. */
  start(terms: Terms<GameFormat>, legs: MatchLeg[] = []): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const limit = dartLimitOf(this.season, terms);
    const match = startMatch({ ...terms, id: newId(Math.random), seed }, limit);
    this.#leaveFor(legs.length ? nextLeg({ ...match, legs }, limit) : match);
  }

  /** Goes to the lobby. An unfinished leg is abandoned, but one that was reopened gets its result back, unless told. */
  stop({ dropsReopened = false } = {}): void {
    if (dropsReopened) this.#save({ match: this.match });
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
    return this.#play(correctVisit(anyGame, this.match!, index, visit));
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
    const last = reopensLeg && !this.isReopened ? before : this.#tabs!.own.last;
    if (!this.match) this.#tabs!.keepForLater();
    this.#save({ match, last });
    this.#listeners.tell({ type: 'rewind', reopensLeg });
    if (reopensLeg) this.#record(match);
  }

  #seasonOf(match: DartsMatch): Season | undefined {
    const season = this.#needs.seasons.get(match.season);
    return season && hasPlayersOf(season, match) ? season : undefined;
  }

  #ifInOpenSeason(match?: DartsMatch): DartsMatch | undefined {
    return match && this.#needs.seasons.isCurrent(match.season) && this.#seasonOf(match) ? match : undefined;
  }

  #resumeLate(): void {
    const { match } = this.#tabs!.own;
    this.#awaitsSeason = !!match && !this.#seasonOf(match);
    if (!this.#awaitsSeason) this.resume();
  }

  #takeOver(tab: Tab, match: DartsMatch): void {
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

  #play(outcome: MoveOutcome<GameFormat>): MoveRefusal {
    if (outcome instanceof Refusal) return outcome;
    const match = withLegId(anyGame, outcome, Math.random);
    this.#show(match, { type: 'move', before: this.match!, match });
    if (isSettled(currentLeg(match))) {
      this.#lastEnded = match;
      this.#record(match);
      this.#checkRecordedTwice();
      this.#needs.seasons.holdSteady(false);
      this.#listeners.tell({ type: 'legEnd' });
      if (tally(match).isOver) this.#listeners.tell({ type: 'matchEnd', match });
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
    const earlier = this.#tabs!.own.last;
    const reopened = reopenedLegs(this.match, earlier).map(({ id }) => id!);
    const match = reopened.length ? earlier : this.match;
    const legs = match ? settledLegs(match) : [];
    if (!match) this.#tabs!.keepForLater();
    this.#save({ match: next, last: match && legs.length ? { ...match, legs, visitSoFar: [] } : earlier });
    if (reopened.length) this.#edit(match!, (season, context) => restoreLegs(season, reopened, context));
    if (!next) this.#needs.seasons.holdSteady(false);
    this.#listeners.tell({ type: next ? 'start' : 'stop' });
  }

  #show(match: DartsMatch, event: BoardEvent): void {
    const { last } = this.#tabs!.own;
    // A reopened leg that has ended anew has no earlier result to go back to.
    this.#save({ match, last: last?.id === match.id && !isMidLeg(match) ? undefined : last });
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

  #record(match: DartsMatch): void {
    this.#edit(match, (season, context) => recordMatch(anyGame, season, match, context));
  }

  #edit({ season }: DartsMatch, edit: Edit): void {
    this.#needs.seasons.edit(edit, season).catch(() => this.#listeners.tell({ type: 'notRecorded' }));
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
