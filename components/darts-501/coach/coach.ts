import type { Dart } from '../../../core/darts/board.ts';
import type { Spread } from '../../../core/darts/coach/estimate.ts';
import { bestEvidence, type Evidence, type ThrowRecord } from '../../../core/darts/coach/evidence.ts';
import type { Style } from '../../../core/darts/coach/thrower.ts';
import { usualChart, type Chart } from '../../../core/darts/coach/usual-aim.ts';
import type { Out } from '../../../core/darts/x01/format.ts';
import type { Contestant } from '../../../core/darts/match.ts';
import { throwRecord } from '../../../core/season/statistics/throw-record.ts';
import type { Season } from '../../../core/season/types.ts';
import { formatPercent } from '../../shared/translate.ts';
import { updateReadable } from '../../shared/update-readable.ts';
import type { Darts501 } from '../darts-501.ts';
import type { CoachedTurn } from '../turns.ts';
import { adviceView } from './advice.view.ts';
import { Analyst } from './analyst.ts';
import createTasks, { type CoachTasks } from './coach.worker.ts';
import { coachMessages } from './messages/index.ts';
import { playerView } from './player.view.ts';
import { DEFAULT_SETTINGS, parseSettings, SETTINGS_KEY, type Profile, type Settings } from './settings.ts';

export interface Player {
  id: string;
  name: string;
}

export type Opponent = NonNullable<Contestant['computer']>;

/** Knows how well each player throws, and what follows from that. It does no work until a view needs some. */
export class Coach {
  readonly host: Darts501;
  readonly analyst: Analyst<CoachTasks>;
  settings = DEFAULT_SETTINGS;

  readonly #records = new WeakMap<Season, Map<string, ThrowRecord>>();
  /** Works on the page's thread, so that the script need not carry the checkout rules again for the worker. */
  readonly #charter: Analyst<{ usualChart: typeof usualChart }>;
  /** The left side's latest chance. It stays on show while the next is worked out, so that it does not flicker. */
  #percent = 0;

  constructor(host: Darts501) {
    this.host = host;
    this.analyst = new Analyst(host, createTasks);
    this.#charter = new Analyst(host, () => ({ usualChart }), false);
  }

  get t(): ReturnType<typeof coachMessages> {
    return coachMessages(this.host.locale);
  }

  load(): Promise<void> {
    return this.change(() => ({}));
  }

  /** Changes what is stored rather than what is shown, which another tab may have outdated. */
  async change(edit: (settings: Settings) => Partial<Settings>): Promise<void> {
    this.settings = await updateReadable(this.host, SETTINGS_KEY, (stored) => {
      const settings = parseSettings(stored);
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
    const season = this.host.seasons.current!;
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

  chart(out: Out): Chart | undefined {
    return this.#charter.ask('usualChart', out, out);
  }

  /** How a side plays, going by the suggestions that it is shown. */
  styleOf({ player, opponent, out }: CoachedTurn): Style | undefined {
    // To the whole mm, so that one more leg seldom means solving afresh.
    const sigma = opponent?.sigma ?? Math.round(this.spreadOf(player)?.sigma ?? 0);
    if (!sigma) return undefined;
    if (player && this.settings.forMyThrow) return { sigma, out, favourite: this.favouriteOf(player) };
    const chart = this.chart(out);
    return chart && { sigma, out, chart };
  }

  /** The suggestion "for my throw", or `undefined` where the usual chart's should be shown. */
  advice(turn: CoachedTurn): unknown {
    return this.settings.forMyThrow && !turn.mustOpen && this.evidenceOf(turn.player)
      ? adviceView(this, turn)
      : undefined;
  }

  favouriteFirst(routes: Dart[][], player?: Player): Dart[][] {
    const isLiked = (route: Dart[]): number => +(route.at(-1) === this.favouriteOf(player));
    return routes.toSorted((a, b) => isLiked(b) - isLiked(a));
  }

  /** Each side's chance of the leg, in words. */
  winChance(turns: [CoachedTurn, CoachedTurn], thrower: number): string[] | undefined {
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
