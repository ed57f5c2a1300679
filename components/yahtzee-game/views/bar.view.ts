import { html, type TemplateResult } from 'lit';
import { cardAt, currentSeat, isOver, type Game } from '../../../core/yahtzee/game.ts';
import { icon, iconButton } from '../../shared/controls.ts';
import type { Translator } from '../messages/index.ts';
import { playerName } from '../wording.ts';

const UNDO_ICON = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4';
const COACH_ICON = 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z';
const MENU_ICON = 'M4 6h16M4 12h16M4 18h16';

interface BarProps {
  game: Game;
  shownSeat: number;
  canUndo: boolean;
  coachOn: boolean;
  onSeat(seat: number): void;
  onUndo(): void;
  onCoach(): void;
  onMenu(): void;
  /** Before any of those, if it came by mouse or touch. */
  onPointerClick(): void;
}

/** The players with their totals, and the tools. */
export function barView(t: Translator, props: BarProps): TemplateResult {
  const { game, shownSeat, canUndo, coachOn, onSeat, onUndo, onCoach, onMenu, onPointerClick } = props;
  const { players } = game.setup;
  const seatView = (seat: number): TemplateResult =>
    html`<button
      aria-pressed=${seat === shownSeat}
      aria-current=${seat === currentSeat(game) && !isOver(game)}
      @click=${() => onSeat(seat)}
    >
      <span>${playerName(t, game, seat)}</span> <b>${cardAt(game, seat).total}</b>
    </button>`;
  const onClick = { handleEvent: (event: MouseEvent) => event.detail && onPointerClick(), capture: true };
  return html`<div class="bar" @click=${onClick}>
    <div class="seats" .style=${`--seats:${players.length}`}>${players.map((_, seat) => seatView(seat))}</div>
    <div class="tools">
      ${iconButton(t('undo'), UNDO_ICON, onUndo, !canUndo)}
      <button
        class="plain"
        title=${t('coach')}
        aria-label=${t('coach')}
        aria-pressed=${coachOn}
        @click=${onCoach}
      >
        ${icon(COACH_ICON)}
      </button>
      ${iconButton(t('menu'), MENU_ICON, onMenu)}
    </div>
  </div>`;
}
