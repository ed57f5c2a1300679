import { html } from 'lit';
import type { RuleSet } from '../../../core/yahtzee/rules.ts';
import { button } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';

interface MenuProps {
  rules: RuleSet;
  onNewGame(): void;
  onDaily(): void;
  onScores(): void;
}

export const menuDialog = (t: Translator, { rules, onNewGame, onDaily, onScores }: MenuProps): Dialog => ({
  title: t('menu'),
  render: () =>
    html`<div class="row menu">
        ${button(t('newGame'), onNewGame)} ${button(t('daily'), onDaily)} ${button(t('scores'), onScores)}
      </div>
      <h3>${t('howToPlay')}</h3>
      <p>${t('basics')} ${t(`${rules}Rules`)}</p>
      <small>${t('keys')}</small>`,
});
