import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { leagueStyles } from '../season/tables/league/league.styles.ts';
import { tableStyles } from '../season/tables/tables.view.ts';
import { TaproomElement } from '../shared/element/taproom-element.ts';
import { themeStyles } from '../shared/theme.styles.ts';
import { Session, type Loaded } from './session.ts';
import type { DartsStandingsEvents } from './state.ts';
import { chosenView } from './views/chosen.view.ts';
import { noticesView, problemText } from './views/notices.view.ts';
import { standingsStyles } from './views/standings.styles.ts';

/**
 * A league's tables, fixtures, cups or players' standings, read-only, for a club's web site.
 *
 * @attr src - The address of the output of `dartmgr report --json`, or of a season file.
 * @attr view - `table`, `fixtures`, `cup` or `players`. By default a team league's table, or else the players' standings.
 * @attr division - Only this division's table or fixtures.
 * @attr cup - The name of the cup to show. By default, the latest.
 * @csspart title - The season's title.
 * @csspart table - The standings, and each record board.
 * @csspart records - The box around the record boards. `display: none` leaves only the standings.
 * @csspart fixtures - The list of fixtures and results.
 * @csspart bracket - A cup's knock-out rounds.
 * @csspart notice - The strip that says why nothing can be shown.
 */
export class DartsStandings extends TaproomElement<DartsStandingsEvents> {
  static override properties: PropertyDeclarations = { src: {}, view: {}, division: {}, cup: {} };
  static override styles = [themeStyles, tableStyles, leagueStyles, standingsStyles];

  /** The address of the output of `dartmgr report --json` (best: it holds only what is shown), or of a season file. */
  declare src: string | undefined;

  /** `table`, `fixtures`, `cup` or `players`. By default a team league's table, or else the players' standings. */
  declare view: string | undefined;

  /** Only this division's table or fixtures. */
  declare division: string | undefined;

  /** The name of the cup to show. By default, the latest. */
  declare cup: string | undefined;

  /** Kept once the first file is drawn, or the reason why it cannot be. */
  readonly ready: Promise<void>;

  readonly #session = new Session();

  constructor() {
    super();
    this.ready = new Promise((resolve) =>
      this.#session.subscribe((loaded) => void this.#show(loaded).then(resolve)),
    );
  }

  async #show({ problem }: Loaded): Promise<void> {
    if (problem) this.emitError(problemText(this.locale, problem));
    this.requestUpdate();
    await this.updateComplete;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('src') || !this.hasUpdated) void this.#session.load(this.src);
  }

  protected override render(): TemplateResult {
    const { theme, locale, view, division, cup } = this;
    const { statistics, problem } = this.#session.loaded;
    return html`<div class="frame" part="frame" lang=${locale} data-theme=${theme ?? 'auto'}>
      ${noticesView(locale, problem, theme)}
      ${statistics && chosenView(locale, statistics, { view, division, cup })}
    </div>`;
  }
}
