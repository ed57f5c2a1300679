import type { ReactiveController } from 'lit';
import type { Dart } from '../../../core/darts/board.ts';
import type { Spread } from '../../../core/darts/coach/estimate.ts';
import { bestEvidence, type Evidence, type ThrowRecord } from '../../../core/darts/coach/evidence.ts';
import type { Style } from '../../../core/darts/coach/thrower.ts';
import type { Turn as MatchTurn } from '../../../core/darts/moves.ts';
import { throwRecord } from '../../../core/season/statistics/throw-record.ts';
import type { Season } from '../../../core/season/types.ts';
import type { GameElement } from '../../shared/game-element.ts';
import { formatPercent } from '../../shared/translate.ts';
import { adviceView } from './advice.view.ts';
import { Analyst } from './analyst.ts';
import { coachMessages } from './messages/index.ts';
import { playerView } from './player.view.ts';
import { DEFAULT_SETTINGS, parseSettings, SETTINGS_KEY, type Profile, type Settings } from './settings.ts';

export interface Player {
  id: string;
  name: string;
}

export interface Opponent {
  name: string;
  sigma: number;
}

/** A side's turn, now or next, with whoever throws it. */
export type Turn = MatchTurn & { player?: Player; opponent?: Opponent };

/** Knows how well each player throws, and what follows from that. It does no work until a view needs some. */
export class Coach implements ReactiveController {
  readonly host: GameElement;
  readonly analyst: Analyst;
  readonly season: () => Season | undefined;
  settings = DEFAULT_SETTINGS;

  readonly #records = new WeakMap<Season, Map<string, ThrowRecord>>();
  #hasLoaded = false;
  /** The left side's latest chance. It stays on show while the next is worked out, so that it does not flicker. */
  #percent = 0;

  constructor(host: GameElement, season: () => Season | undefined) {
    this.host = host;
    this.season = season;
    this.analyst = new Analyst(host);
    host.addController(this);
  }

  get t(): ReturnType<typeof coachMessages> {
    return coachMessages(this.host.locale);
  }

  hostUpdate(): void {
    if (this.#hasLoaded) return;
    this.#hasLoaded = true;
    void this.host.store.get(SETTINGS_KEY).then(async (stored) => {
      const settings = parseSettings(stored);
      if (settings) this.settings = settings;
      else await this.host.setAside(SETTINGS_KEY, stored);
      this.host.requestUpdate();
    });
  }

  /** Changes what is stored rather than what is shown, which another tab may have outdated. */
  async change(edit: (settings: Settings) => Partial<Settings>): Promise<void> {
    this.settings = await this.host.store.update(SETTINGS_KEY, (stored) => {
      const settings = parseSettings(stored) ?? this.settings;
      return { ...settings, ...edit(settings) };
    });
    this.host.requestUpdate();
  }

  changeProfile({ id }: Player, change: Profile): Promise<void> {
    return this.change(({ profiles }) => ({
      profiles: { ...profiles, [id]: { ...profiles[id], ...change } },
    }));
  }

  favouriteOf(player?: Player): Dart | undefined {
    return player && this.settings.profiles[player.id]?.favourite;
  }

  recordOf({ id }: Player): ThrowRecord {
    const season = this.season()!;
    const records = this.#records.get(season) ?? new Map<string, ThrowRecord>();
    this.#records.set(season, records.set(id, records.get(id) ?? throwRecord(season, id)));
    return records.get(id)!;
  }

  evidenceOf(player?: Player): Evidence | undefined {
    return player && bestEvidence(this.recordOf(player), this.settings.profiles[player.id]);
  }

  spreadOf(player?: Player): Spread | undefined {
    const evidence = this.evidenceOf(player);
    return evidence && this.analyst.ask('spread', player!.id, evidence);
  }

  /** How a side plays, going by the suggestions that it is shown. */
  styleOf({ player, opponent, out }: Turn): Style | undefined {
    // To the whole mm, so that one more leg seldom means solving afresh.
    const sigma = opponent?.sigma ?? Math.round(this.spreadOf(player)?.sigma ?? 0);
    if (!sigma) return undefined;
    if (player && this.settings.forMyThrow) return { sigma, out, favourite: this.favouriteOf(player) };
    const chart = this.analyst.chart(out);
    return chart && { sigma, out, chart };
  }

  /** The suggestion "for my throw", or `undefined` where the usual chart's should be shown. */
  advice(turn: Turn): unknown {
    return this.settings.forMyThrow && !turn.mustOpen && this.evidenceOf(turn.player)
      ? adviceView(this, turn)
      : undefined;
  }

  favouriteFirst(routes: Dart[][], player?: Player): Dart[][] {
    const isLiked = (route: Dart[]): number => +(route.at(-1) === this.favouriteOf(player));
    return routes.toSorted((a, b) => isLiked(b) - isLiked(a));
  }

  /** Each side's chance of the leg, in words. */
  winChance(turns: [Turn, Turn], thrower: number): string[] | undefined {
    if (!this.settings.winChance) return undefined;
    const inOrder = [turns[thrower], turns[1 - thrower]];
    const styles = inOrder.map((turn) => (turn.mustOpen ? undefined : this.styleOf(turn)));
    const isKnown = styles[0] && styles[1];
    const chance = isKnown && this.analyst.ask('winChance', '', styles as Style[], inOrder);
    // Nothing is certain until the double is in.
    if (chance !== undefined)
      this.#percent = Math.min(Math.max(Math.round(100 * (thrower ? 1 - chance : chance)), 1), 99);
    const percent = isKnown && this.#percent;
    return turns.map((_, side) =>
      this.t('chance', {
        chance: percent ? formatPercent(this.host.locale, (side ? 100 - percent : percent) / 100) : '–',
      }),
    );
  }

  playerView(player: Player): unknown {
    return playerView(this, player);
  }
}
