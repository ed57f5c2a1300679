import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { messages } from '../messages/index.ts';
import type { Ending } from '../summary.ts';
import { keyButton } from './key-button.ts';

interface Actions {
  /** A fixture's line or a cup's tie is not played again. */
  mayRepeat: boolean;
  /** Why the last leg went as it did, if it was a dud, which can still be played on. */
  dud?: string;
  news: string;
  press(key: string): void;
}

/** The end of a match or a practice game, side by side. `below` follows the table. */
export function summaryView(
  locale: string,
  { headline, score, names, rows }: Ending,
  { mayRepeat, dud, news, press }: Actions,
  below?: unknown,
): TemplateResult {
  const t = messages(locale);
  const answer = (label: string, key: string, hint: string, classes = ''): TemplateResult =>
    keyButton(label, hint, () => press(key), classes);
  // Between two sides the labels stand in the middle.
  const line = (label: TemplateResult, cells: TemplateResult[]): TemplateResult =>
    html`<tr>
      ${cells.toSpliced(names.length === 2 ? 1 : 0, 0, label)}
    </tr>`;
  return html`<div class="summary">
      <div class="question" role="alert">
        <h2>${headline}</h2>
        <b class="final">${score}</b>
        <p>${dud ?? news}</p>
      </div>
      <div tabindex="0" role="group" aria-label=${headline}>
        <table>
          ${line(
            html`<td></td>`,
            names.map((name) => html`<th scope="col">${name}</th>`),
          )}
          ${rows.map(({ label, values }) =>
            line(
              html`<th scope="row">${label}</th>`,
              values.map((value) => html`<td>${value}</td>`),
            ),
          )}
        </table>
        ${below}
      </div>
    </div>
    <fieldset class="row answers" part="keypad">
      ${answer(t('rewind'), 'r', '/')} ${when(dud, () => answer(t('playOn'), '*', '*'))}
      ${answer(t('sharePicture'), '0', '0')}
      ${mayRepeat ? [answer(t('done'), 'n', '−'), answer(t('playAgain'), 'y', '↵', 'go')] : answer(t('done'), 'y', '↵', 'go')}
    </fieldset>`;
}
