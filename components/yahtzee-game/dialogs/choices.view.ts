import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Game } from '../../../core/yahtzee/game.ts';
import type { Advice } from '../../../core/yahtzee/solver/strategy.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Language } from '../messages/index.ts';
import { choicesTable, progressView } from '../views/advice.view.ts';

interface ChoicesProps {
  game: Game;
  advice(): readonly Advice[] | undefined;
  progress(): number | undefined;
}

/** Every choice and its cost. */
export const choicesDialog = (language: Language, { game, advice, progress }: ChoicesProps): Dialog => ({
  title: language.t('coach'),
  render: () =>
    when(
      advice(),
      (known) => html`<small>${language.t('costs')}</small>${choicesTable(language, game, known)}`,
      () => progressView(language.t, progress()),
    ),
});
