import { html } from 'lit';
import { choicesTable, progressView } from '../views/advice.view.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';

/** Every choice and its cost. Asking for it turns the coach on. */
export function openChoices(host: YahtzeeGame): void {
  const { t, session, coach } = host;
  if (session.level || !session.game.dice.length) return;
  if (!session.notes.coachOn) session.toggleCoach();
  host.dialogs.open({
    title: t('coach'),
    render: () =>
      coach.advice
        ? html`<small>${t('costs')}</small>${choicesTable(host, coach.advice)}`
        : progressView(host),
  });
}
