import { hasPlayersOf } from '../../core/season/match-terms.ts';
import type { Season } from '../../core/season/types.ts';
import type { SeasonStore } from '../season/index.ts';
import type { Store } from '../shared/storage/store.ts';
import { isMidLeg, type DartsMatch } from './games.ts';
import { DEFAULT_CHOICES, type Choices } from './stored/choices.ts';
import { hasUnfinishedMatch, type Tab } from './stored/saved-game.ts';
import { SavedTabs } from './stored/saved-tabs.ts';

export interface WaitingMatch {
  match: DartsMatch;
  season: Season;
  resume(): void;
}

export interface Keeping {
  store: Store;
  seasons: SeasonStore;
  /** The title of the season that the page asks for. */
  askedFor(): string | undefined;
  isPersisted(): boolean;
}

interface Needs extends Keeping {
  /** A stored match, or none, is now this tab's. */
  onResume(): void;
  /** Storage has come back, with other matches, after play began here. */
  onFound(): void;
}

/** The stored matches of this tab and of the others, each joined to its season. */
export class HeldMatches {
  readonly #needs: Needs;
  #tabs?: SavedTabs;
  /** Storage has come back with a match whose season has yet to follow. */
  #awaitsSeason = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.seasons.subscribe(() => this.#awaitsSeason && this.#resumeLate());
  }

  get choices(): Choices {
    return this.#tabs?.choices ?? DEFAULT_CHOICES;
  }

  /** This tab's, of whatever season. */
  get own(): Tab {
    return this.#tabs?.own ?? {};
  }

  /** Every tab's, whose season is here. */
  get all(): DartsMatch[] {
    const held = this.#tabs!.all.flatMap(({ last, match }) => [last, match]);
    return held.filter((match): match is DartsMatch => !!match && !!this.#seasonOf(match));
  }

  /** The unfinished ones. */
  get waiting(): WaitingMatch[] {
    return (this.#tabs?.all ?? []).filter(hasUnfinishedMatch).flatMap((tab) => {
      const season = this.#seasonOf(tab.match);
      return season ? { match: tab.match, season, resume: () => this.#takeOver(tab, tab.match) } : [];
    });
  }

  ifInOpenSeason(match?: DartsMatch): DartsMatch | undefined {
    return match && this.#needs.seasons.isCurrent(match.season) && this.#seasonOf(match) ? match : undefined;
  }

  async load(gameKey: string): Promise<void> {
    const { store, isPersisted, onFound } = this.#needs;
    this.#tabs?.close();
    this.#tabs = new SavedTabs(store, gameKey, isPersisted);
    await this.#tabs.load((isTakenUp) => (isTakenUp ? this.#resumeLate() : onFound()));
  }

  /** Goes on with what was loaded. The match brings its own season back, unless the page now asks for another. */
  resume(): void {
    const { match, askedFor } = this.own;
    const askedNow = this.#needs.askedFor();
    if (match && this.#seasonOf(match) && (!askedNow || askedNow === askedFor))
      this.#needs.seasons.select(match.season);
    this.#needs.onResume();
  }

  choose(change: Partial<Choices>): void {
    this.#tabs?.choose(change);
  }

  /** A match that was out of sight, in another season, stays stored to be resumed. */
  save({ match, last }: Tab): void {
    const { seasons, askedFor } = this.#needs;
    if (!this.ifInOpenSeason(this.own.match)) this.#tabs!.keepForLater();
    this.#awaitsSeason = false;
    if (isMidLeg(match)) seasons.holdSteady(true);
    this.#tabs!.save({ match, last, askedFor: askedFor() });
  }

  #seasonOf(match: DartsMatch): Season | undefined {
    const season = this.#needs.seasons.get(match.season);
    return season && hasPlayersOf(season, match) ? season : undefined;
  }

  #resumeLate(): void {
    const { match } = this.own;
    this.#awaitsSeason = !!match && !this.#seasonOf(match);
    if (!this.#awaitsSeason) this.resume();
  }

  #takeOver(tab: Tab, match: DartsMatch): void {
    this.#needs.seasons.select(match.season);
    this.#tabs!.takeOver(tab);
    this.#needs.onResume();
  }
}
