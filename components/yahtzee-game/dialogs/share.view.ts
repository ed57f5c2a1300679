import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Game } from '../../../core/yahtzee/game.ts';
import { firstPersonSeat, LONGEST_NAME } from '../../../core/yahtzee/setup.ts';
import { select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { playerName } from '../entrants.ts';
import type { Translator } from '../messages/index.ts';
import { sendBox, type Sending } from './send.view.ts';

interface ShareProps {
  game: Game;
  result(seat: number): string;
  /** Unset for real dice, which a friend cannot be given. */
  challenge?(seat: number, name: string): string;
  sending: Sending;
}

/** A finished game as a challenge, and as a result to paste. */
export function shareDialog(t: Translator, { game, result, challenge, sending }: ShareProps): Dialog {
  const { players } = game.setup;
  const seats = players.map((_, seat) => [seat, playerName(t, game, seat)] as const);
  const [challengeBox, resultBox] = [t('challenge'), t('result')].map((label) => sendBox(t, label, sending));
  const form = { seat: Math.max(firstPersonSeat(game.setup), 0), name: '' };
  const change = (changes: Partial<typeof form>): void => {
    Object.assign(form, changes);
    sending.redraw();
  };
  const onName = (event: Event): void => change({ name: (event.target as HTMLInputElement).value.trim() });

  function render(): unknown {
    const { name, level } = players[form.seat];
    const known = name || (level && t(level));
    return html`${when(seats.length > 1, () => select(t('whose'), seats, form.seat, (seat) => change({ seat })))}
      ${when(
        challenge,
        (textOf) =>
          html`<h3>${t('challenge')}</h3>
            <small>${t('challengeHelp')}</small>
            ${when(!known, () => html`<label>${t('yourName')}<input maxlength=${LONGEST_NAME} @input=${onName} /></label>`)}
            ${challengeBox(textOf(form.seat, known || form.name), 3)}`,
      )}
      <h3>${t('result')}</h3>
      <small>${t('signsLegend')}</small>
      ${resultBox(result(form.seat), 5)}`;
  }

  return { title: t('share'), render };
}
