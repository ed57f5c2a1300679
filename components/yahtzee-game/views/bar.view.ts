import { html, type TemplateResult } from 'lit';
import { currentSeat, isOver, type Game } from '../../../core/yahtzee/game.ts';
import { icon, iconButton } from '../../shared/controls.ts';
import { shortNames, type Entrant } from '../entrants.ts';
import type { Translator } from '../messages/index.ts';

const UNDO_ICON = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4';
const COACH_ICON = 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z';
const HELP_ICON = 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20h.01';
const MENU_ICON = 'M4 6h16M4 12h16M4 18h16';

/** How many letters of a name fit on a phone, by the number of names. */
const NAME_LENGTHS = [20, 20, 10, 12, 9, 7, 6];

interface BarProps {
  game: Game;
  entrants: readonly Entrant[];
  shownSeat: number;
  canUndo: boolean;
  coachOn: boolean;
  onSeat(seat: number): void;
  onUndo(): void;
  onCoach(): void;
  onHelp(): void;
  onMenu(): void;
  /** Before any of those, if it came by mouse or touch. */
  onPointerClick(): void;
}

/** The players with their totals, and the tools. */
export function barView(t: Translator, props: BarProps): TemplateResult {
  const {
    game,
    entrants,
    shownSeat,
    canUndo,
    coachOn,
    onSeat,
    onUndo,
    onCoach,
    onHelp,
    onMenu,
    onPointerClick,
  } = props;
  const names = shortNames(entrants, NAME_LENGTHS[entrants.length]);
  const seatView = ({ name, card, place }: Entrant, seat: number): TemplateResult =>
    html`<button
      title=${name}
      class=${isOver(game) && place === 1 ? 'winner' : ''}
      aria-pressed=${seat === shownSeat}
      aria-current=${seat === currentSeat(game) && !isOver(game)}
      @click=${() => onSeat(seat)}
    >
      <span>${names[seat]}</span> <b>${card.total}</b>
    </button>`;
  const onClick = { handleEvent: (event: MouseEvent) => event.detail && onPointerClick(), capture: true };
  return html`<div class="bar" @click=${onClick}>
    <div class="seats" .style=${`--seats:${entrants.length}`}>${entrants.map(seatView)}</div>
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
      ${iconButton(t('howToPlay'), HELP_ICON, onHelp)} ${iconButton(t('menu'), MENU_ICON, onMenu)}
    </div>
  </div>`;
}
