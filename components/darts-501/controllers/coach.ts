import type { ReactiveControllerHost } from 'lit';
import type { Dart } from '../../../core/darts/board.ts';
import type { Spread } from '../../../core/darts/coach/spread.ts';
import {
  bestEvidence,
  visitsKnown,
  type Evidence,
  type ThrowRecord,
} from '../../../core/darts/coach/evidence.ts';
import type { ThrowerOptions } from '../../../core/darts/coach/thrower.ts';
import { usualChart, type Chart } from '../../../core/darts/coach/usual-aim.ts';
import type { CricketPosition } from '../../../core/darts/cricket/kind.ts';
import { cricketTarget } from '../../../core/darts/cricket/target.ts';
import { checkoutRoutes, setUpShot } from '../../../core/darts/x01/checkouts.ts';
import type { Out } from '../../../core/darts/x01/format.ts';
import { throwRecord } from '../../../core/season/statistics/throw-record.ts';
import type { Season } from '../../../core/season/types.ts';
import type { Store } from '../../shared/storage/store.ts';
import { Analyst } from '../coach/analyst.ts';
import createTasks, { type CoachTasks } from '../coach/coach.worker.ts';
import type { Advice, Player, ThrowProfile, ThrowStudy } from '../coach/types.ts';
import type { PlayerTurn } from '../sides.ts';
import {
  COACH_SETTINGS_KEY,
  coachSettingsKind,
  DEFAULT_COACH_SETTINGS,
  type CoachSettings,
  type CoachSwitches,
  type Profile,
} from '../stored/coach-settings.ts';
import { fieldChanges } from '../stored/field-changes.ts';

interface Needs {
  host: ReactiveControllerHost;
  store: Store;
  season(): Season;
}

/** Knows how well each player throws, and what follows from that. It does no work until a view needs some. */
export class Coach {
  readonly #season: () => Season;
  readonly #stored;
  readonly #analyst: Analyst<CoachTasks>;
  /** Works on the page's thread, so that the script need not carry the checkout rules again for the worker. */
  readonly #chartMaker: Analyst<{ usualChart: typeof usualChart }>;
  readonly #records = new WeakMap<Season, Map<string, ThrowRecord>>();
  /** The left side's latest chance. It stays on show while the next is worked out, so that it does not flicker. */
  #percent?: number;

  constructor({ host, store, season }: Needs) {
    this.#season = season;
    this.#stored = store.value(COACH_SETTINGS_KEY, coachSettingsKind);
    this.#analyst = new Analyst(host, createTasks);
    this.#chartMaker = new Analyst(host, () => ({ usualChart }), false);
  }

  get settings(): CoachSettings {
    return this.#stored.get() ?? DEFAULT_COACH_SETTINGS;
  }

  load(): Promise<void> {
    return this.#stored.load();
  }

  switch(switches: CoachSwitches): Promise<void> {
    return this.#stored.change({ switches });
  }

  changeProfile({ id }: Player, change: Profile): Promise<void> {
    return this.#stored.change({ player: id, profile: fieldChanges(change) });
  }

  profileOf(player: Player): ThrowProfile {
    return {
      visitsKnown: visitsKnown(this.#recordOf(player)),
      evidence: this.#evidenceOf(player),
      spread: this.#spreadOf(player),
      favourite: this.#favouriteOf(player),
      change: (profile) => void this.changeProfile(player, profile),
    };
  }

  knows(player: Player): boolean {
    return !!this.#evidenceOf(player);
  }

  /** The spread of a player whom the coach knows, in mm. */
  async sigmaOf(player: Player): Promise<number> {
    return (await this.#analyst.background.run('spread', [this.#evidenceOf(player)!])).sigma;
  }

  /** In the season's own game. */
  studyOf(player: Player): ThrowStudy | undefined {
    const { start, out } = this.#season().settings.format;
    const spread = this.#spreadOf(player);
    const chart = spread && this.#chart(out);
    return chart && this.#analyst.ask('study', '', { sigma: Math.round(spread.sigma), out, chart }, start);
  }

  /** The aim for this player's throw, or else the usual checkouts with their favourite first, or a set-up shot. */
  adviceFor(turn: PlayerTurn): Advice {
    const { remaining, dartsLeft, out, player } = turn;
    if (turn.mustOpen) return { kind: 'doubleIn' };
    if (player && this.settings.forMyThrow && this.knows(player)) {
      const style = this.#styleOf(turn);
      return { kind: 'coached', route: style && this.#analyst.ask('advise', player.id, style, turn) };
    }
    const isLiked = (route: Dart[]): number => Number(route.at(-1) === this.#favouriteOf(player));
    const routes = checkoutRoutes(remaining, dartsLeft, out).toSorted((a, b) => isLiked(b) - isLiked(a));
    const shot = !routes.length && setUpShot(remaining, dartsLeft, out);
    return shot ? { kind: 'setUp', ...shot } : { kind: 'checkouts', routes };
  }

  /** The best target for this player's throw, if they have asked and the coach knows it. */
  cricketAdviceFor(position: CricketPosition, player?: Player): Advice | undefined {
    const spread = this.settings.forMyThrow && player && this.#spreadOf(player);
    return spread
      ? { kind: 'cricket', target: cricketTarget(position, Math.round(spread.sigma)) }
      : undefined;
  }

  /** Whether what is switched on cannot be given without knowing more of this player. */
  needsAverageOf(player: Player): boolean {
    return !!(this.settings.forMyThrow || this.settings.winChance) && !this.knows(player);
  }

  /** Each side's chance of the leg, or `null` where that is not known. None unless asked for, and between two. */
  winChances(turns: PlayerTurn[], thrower: number | null): (number | null)[] {
    if (!this.settings.winChance || turns.length !== 2 || thrower === null) return [];
    const inOrder = thrower ? turns.toReversed() : turns;
    const styles = inOrder.flatMap((turn) => (turn.mustOpen ? [] : (this.#styleOf(turn) ?? [])));
    if (styles.length < turns.length) return [null, null];
    const chance = this.#analyst.ask('winChance', '', styles, inOrder);
    // Nothing is certain until the double is in.
    if (chance !== undefined)
      this.#percent = Math.min(Math.max(Math.round(100 * (thrower ? 1 - chance : chance)), 1), 99);
    return this.#percent ? [this.#percent / 100, (100 - this.#percent) / 100] : [null, null];
  }

  #favouriteOf(player?: Player): Dart | undefined {
    return player && this.settings.profiles[player.id]?.favourite;
  }

  #recordOf({ id }: Player): ThrowRecord {
    const season = this.#season();
    const records = this.#records.get(season) ?? new Map<string, ThrowRecord>();
    const record = records.get(id) ?? throwRecord(season, id);
    this.#records.set(season, records.set(id, record));
    return record;
  }

  #evidenceOf(player: Player): Evidence | undefined {
    return bestEvidence(this.#recordOf(player), this.settings.profiles[player.id]);
  }

  #spreadOf(player: Player): Spread | undefined {
    const evidence = this.#evidenceOf(player);
    return evidence && this.#analyst.ask('spread', player.id, evidence);
  }

  #chart(out: Out): Chart | undefined {
    return this.#chartMaker.ask('usualChart', out, out);
  }

  /** How a side plays, going by the suggestions that it is shown. */
  #styleOf({ player, computer, out }: PlayerTurn): ThrowerOptions | undefined {
    // To the whole mm, so that one more leg seldom means solving afresh.
    const sigma = computer?.sigma ?? Math.round((player && this.#spreadOf(player))?.sigma ?? 0);
    if (!sigma) return undefined;
    if (player && this.settings.forMyThrow) return { sigma, out, favourite: this.#favouriteOf(player) };
    const chart = this.#chart(out);
    return chart && { sigma, out, chart };
  }
}
