import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { nextPuzzle, type Progress } from '../../../core/mahjongg/progress.ts';
import { button } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';

interface PuzzlesProps {
  t: Translator;
  today: number;
  progress: Progress;
  onPlay(number: number): unknown;
}

/** The list grows by so many, whenever all that it shows are solved. */
const PAGE = 30;

export function puzzlesDialog({ t, today, progress, onPlay }: PuzzlesProps): Dialog {
  const next = nextPuzzle(progress);
  const tick = (number: number): string => (progress.puzzles.includes(number) ? ' ✓' : '');
  const puzzleView = (number: number): TemplateResult =>
    html`<button class=${classMap({ done: tick(number) })} @click=${() => onPlay(number)}>
      ${number}${tick(number)}
    </button>`;
  return {
    title: t('puzzles'),
    render: () =>
      html`<p>${t('puzzlesNote')}</p>
        <div class="row">
          <button class="primary" data-focus @click=${() => onPlay(next)}>
            ${t('puzzle', { number: String(next) })}
          </button>
          ${button(t('puzzleOfTheDay') + tick(today), () => onPlay(today))}
        </div>
        <div class="days ladder">
          ${Array.from({ length: Math.ceil(next / PAGE) * PAGE }, (_, at) => puzzleView(at + 1))}
        </div>`,
  };
}
