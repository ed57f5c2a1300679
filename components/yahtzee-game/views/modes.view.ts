import { html, type TemplateResult } from 'lit';
import type { Mode } from '../../../core/yahtzee/setup.ts';
import { button, icon } from '../../shared/controls.ts';
import type { Translator } from '../messages/index.ts';
import type { Action } from './actions.view.ts';

const ICONS: Record<Mode | 'daily', string> = {
  solo: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 21a7 6 0 0 1 14 0',
  againstComputer: 'M4 8h16v12H4zM12 8V4M9 13h.01M15 13h.01M10 17h4',
  friends: 'M5 9a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20a6 5 0 0 1 12 0M15 5a3 3 0 1 1 0 6M17 15q5 1 5 5',
  daily: 'M4 6h16v15H4zM4 11h16M8 3v4M16 3v4M9 16l2 2 4-4',
  real: 'M4 4h16v16H4zM8 8h.01M12 12h.01M16 16h.01M8 16h.01M16 8h.01',
};

export type OnMode = (mode: keyof typeof ICONS) => void;

/** The ways to play, and beneath them whatever else there is to do. */
export const modesView = (t: Translator, onMode: OnMode, actions: readonly Action[]): TemplateResult =>
  html`<div class="modes">
      ${(Object.keys(ICONS) as (keyof typeof ICONS)[]).map(
        (mode) =>
          html`<button @click=${() => onMode(mode)}>
            ${icon(ICONS[mode])} <b>${t(mode)}</b> <small>${t(`${mode}Help`)}</small>
          </button>`,
      )}
    </div>
    <div class="row">${actions.map(({ label, run }) => button(label, run))}</div>`;

/** What lies over the card until a game is chosen or the dice are rolled. */
export const openingView = (
  t: Translator,
  title: string,
  onMode: OnMode,
  actions: readonly Action[],
): TemplateResult =>
  html`<div class="sheet opening">
    <h2>${title}</h2>
    ${modesView(t, onMode, actions)}
  </div>`;
