import { html, type TemplateResult } from 'lit';
import { cardAt, isOver, seatOf } from '../../../core/yahtzee/game.ts';
import { icon, iconButton } from '../../shared/controls.ts';
import { openMenu } from '../dialogs/menu.ts';
import { playerName } from '../wording.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';
import { cardView } from './card.view.ts';
import { celebrationView } from './celebration.view.ts';
import { trayView } from './tray.view.ts';

function seatsView(host: YahtzeeGame): TemplateResult[] {
  const { session } = host;
  const { game } = session;
  return game.setup.players.map((_, seat) => {
    const showCard = (): void => {
      session.peekSeat = seat;
      host.requestUpdate();
    };
    return html`<button
      aria-pressed=${seat === (session.peekSeat ?? session.lastSeat)}
      aria-current=${seat === seatOf(game) && !isOver(game)}
      @click=${showCard}
    >
      <span>${playerName(host, seat)}</span> <b>${cardAt(game, seat).total}</b>
    </button>`;
  });
}

export function tableView(host: YahtzeeGame): TemplateResult {
  const { t, session } = host;
  // After a click, the focus goes back to the dice so that Space still rolls.
  const thenPlayOn = (event: MouseEvent): unknown => event.detail && host.focus({ preventScroll: true });
  return html`<div class="table" part="table">
      <div class="bar" @click=${{ handleEvent: thenPlayOn, capture: true }}>
        <div class="seats" .style=${`--seats:${session.game.setup.players.length}`}>${seatsView(host)}</div>
        <div class="tools">
          ${iconButton(t('undo'), 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4', () => session.undo(), !session.canUndo)}
          <button
            class="plain"
            title=${t('coach')}
            aria-label=${t('coach')}
            aria-pressed=${session.notes.coachOn}
            @click=${() => session.toggleCoach()}
          >
            ${icon('M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z')}
          </button>
          ${iconButton(t('menu'), 'M4 6h16M4 12h16M4 18h16', () => openMenu(host))}
        </div>
      </div>
      ${cardView(host)} ${trayView(host)}
    </div>
    ${celebrationView(host)}`;
}
