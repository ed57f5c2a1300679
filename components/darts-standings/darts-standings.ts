import { css, html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { Refusal } from '../../core/season/refusal.ts';
import type { Statistics } from '../../core/season/statistics/types.ts';
import { TaproomElement, THEMES } from '../shared/taproom-element.ts';
import { themeStyles } from '../shared/theme.styles.ts';
import { fileFaultText } from '../season/tables/file-faults.ts';
import { standingsMessages } from './messages/index.ts';
import { readStatistics } from './source.ts';
import {
  boardsOf,
  boardTable,
  standingsTable,
  summaryText,
  tableStyles,
} from '../season/tables/tables.view.ts';

const styles = css`
  .frame {
    container-type: inline-size;
    padding: 12px;
    border: 1px solid var(--line);
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .boards {
    display: grid;
    gap: 0 24px;
  }
  /* Two abreast and then all four, so that none is left alone on a row. */
  @container (width > 480px) {
    .boards {
      grid-template-columns: 1fr 1fr;
    }
  }
  @container (width > 1100px) {
    .boards {
      grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
    }
  }
  section {
    container-type: inline-size;
  }
`;

/**
 * A league's standings and records, read-only, for a club's web site.
 *
 * @attr src - The address of the output of `dartmgr report --json`, or of a season file.
 * @csspart title - The season's title.
 * @csspart table - The standings, and each record board.
 * @csspart records - The box around the record boards. `display: none` leaves only the standings.
 * @csspart notice - The strip that says why nothing can be shown.
 */
export class DartsStandings extends TaproomElement {
  static override properties: PropertyDeclarations = { src: {} };
  static override styles = [themeStyles, tableStyles, styles];

  /** The address of the output of `dartmgr report --json` (best: it holds only what is shown), or of a season file. */
  declare src: string | undefined;

  #becomeReady!: () => void;
  /** Kept once the first file is drawn, or the reason why it cannot be. */
  readonly ready = new Promise<void>((resolve) => (this.#becomeReady = resolve));

  #statistics?: Statistics;
  /** Words the problem when it is drawn, as the language may change. */
  #problem?: () => string;

  async #load(src: string | undefined): Promise<void> {
    let statistics: Statistics | undefined;
    let problem: (() => string) | undefined;
    try {
      if (src) {
        // Standings change weekly under one address, so the cache must ask.
        const response = await fetch(src, { cache: 'no-cache' });
        if (!response.ok) throw new Error(`HTTP ${response.status}`);
        statistics = readStatistics(await response.text());
      } else problem = () => standingsMessages(this.locale)('noSource');
    } catch (error) {
      problem = () =>
        error instanceof Refusal
          ? fileFaultText(this.locale, error)
          : standingsMessages(this.locale)('notLoaded', { src: src!, cause: (error as Error).message });
    }
    if (src !== this.src) return;
    [this.#statistics, this.#problem] = [statistics, problem];
    if (problem) this.emit('error', { message: problem() });
    this.requestUpdate();
    await this.updateComplete;
    this.#becomeReady();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('src') || !this.hasUpdated) void this.#load(this.src);
  }

  #renderTables(statistics: Statistics): TemplateResult {
    const { locale } = this;
    const boards = boardsOf(locale, statistics).filter(([, marks]) => marks.length);
    return html`<h2 part="title">${statistics.title}</h2>
      <small>${summaryText(locale, statistics)}</small>
      ${standingsTable(locale, statistics.standings)}
      <div class="boards" part="records">
        ${boards.map(
          ([title, marks]) =>
            html`<section>
              <h3>${title}</h3>
              ${boardTable(locale, title, marks)}
            </section>`,
        )}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { theme, locale } = this;
    const badTheme = theme && !THEMES.includes(theme) && standingsMessages(locale)('badTheme', { theme });
    return html`<div class="frame" part="frame" lang=${locale} data-theme=${theme ?? 'auto'}>
      ${[this.#problem?.(), badTheme].map((text) =>
        text ? html`<p class="notice" part="notice" role="alert">${text}</p>` : '',
      )}
      ${this.#statistics && this.#renderTables(this.#statistics)}
    </div>`;
  }
}
