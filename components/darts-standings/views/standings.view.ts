import { html, type TemplateResult } from 'lit';
import {
  boardsOf,
  boardTable,
  standingsTable,
  summaryText,
  type ShownStatistics,
} from '../../season/tables/tables.view.ts';

export function standingsView(locale: string, statistics: ShownStatistics): TemplateResult {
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
