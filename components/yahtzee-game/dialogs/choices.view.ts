import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Game } from '../../../core/yahtzee/game.ts';
import { HIGHEST_SCORE } from '../../../core/yahtzee/history.ts';
import type { Notes } from '../../../core/yahtzee/save.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Language, Translator } from '../messages/index.ts';
import { choicesTable, progressView, type Hint } from '../views/advice.view.ts';

type Aim = Pick<Notes, 'target' | 'forScore'>;

interface ChoicesProps {
  game: Game;
  friendsScore?: number;
  bestScore(): number | undefined;
  aim(): Aim;
  onAim(aim: Aim): void;
  advice(): readonly Hint[] | undefined;
  progress(): number | undefined;
}

/** What the coach plays for. */
function aimView(t: Translator, { game, friendsScore, bestScore, aim, onAim }: ChoicesProps): TemplateResult {
  const { target, forScore } = aim();
  const option = (label: string, isChosen: boolean, chosen: Aim): TemplateResult =>
    html`<button aria-pressed=${isChosen} @click=${() => onAim(chosen)}>${label}</button>`;
  if (game.setup.players.length > 1)
    return html`<div class="row">
      ${option(t('aimWin'), !forScore, { forScore: false })}
      ${option(t('aimScore'), !!forScore, { forScore: true })}
    </div>`;

  const targetOption = (label: 'aimBest' | 'aimFriend', points?: number): unknown =>
    when(points, (known) => option(t(label, { points: known }), target === known, { target: known }));
  const onTarget = (event: Event): void => {
    const { valueAsNumber, validity, value } = event.target as HTMLInputElement;
    if (validity.valid) onAim({ target: value ? valueAsNumber : undefined });
  };
  const explain = (event: Event): unknown => (event.target as HTMLInputElement).reportValidity();
  return html`<div class="row">
      ${option(t('aimScore'), target === undefined, { target: undefined })}
      ${targetOption('aimBest', bestScore())} ${targetOption('aimFriend', friendsScore)}
    </div>
    <label>
      ${t('target')}
      <input
        type="number"
        min="0"
        max=${HIGHEST_SCORE}
        .value=${`${target ?? ''}`}
        @input=${onTarget}
        @change=${explain}
      />
    </label>`;
}

/** The coach's aim, and every choice with its figures. */
export function choicesDialog(language: Language, props: ChoicesProps): Dialog {
  const { t } = language;
  const { game, advice, progress } = props;
  const adviceView = (known: readonly Hint[]): TemplateResult =>
    html`<small>
        ${t('costs')}
        ${when(known[0].chance !== undefined, () => t(known[0].exact ? 'exactChances' : 'estimatedChances'))}
      </small>
      ${choicesTable(language, game, known)}`;
  return {
    title: t('coach'),
    render: () => [
      aimView(t, props),
      when(game.dice.length, () => when(advice(), adviceView, () => progressView(t, progress()))),
    ],
  };
}
