import { html, noChange, type TemplateResult } from 'lit';
import { LEVEL_STACKING, type Fit } from '../fit.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { COLUMNS, TURTLE_ROWS } from '../places.ts';
import { faceView } from './face.view.ts';

/** Above every level, so that a tile fading out never makes the browser repaint the others. */
const TOPMOST = 1e6;

/** The names of the classes that apply. */
const classes = (applies: Record<string, unknown>): string =>
  Object.keys(applies)
    .filter((name) => applies[name])
    .join(' ');

function rulersView({ tileWidth, tileHeight }: Fit, typed: string): TemplateResult {
  const mark = (text: string, place: string): TemplateResult =>
    html`<span class=${classes({ typed: text === typed })} .style=${place}>${text}</span>`;
  return html`<div class="rulers" aria-hidden="true">
    ${[...COLUMNS].map((letter, x) => mark(letter, `left:${(x + 0.5) * tileWidth}px`))}
    ${TURTLE_ROWS.map((y, row) => mark(String(row + 1), `top:${(y / 2 + 0.5) * tileHeight}px`))}
  </div>`;
}

/**
 * One button a slot, for good: a move changes the attributes of a few, and nothing else. Each tile's shadow is
 * stacked apart, beneath its whole level, so that it falls on lower tiles only.
 */
export function boardView(host: MahjonggBoard): TemplateResult {
  const { t, play, picker, keyboard, settings } = host;
  const { fit } = host.fitter;
  const { cursor, typed } = keyboard;
  const { slots } = play.game.layout;
  const { board, free } = play.position;
  const showsLabels = settings.labels || keyboard.isTyping;
  // The top level of each stack. A tile under another in the very same place keeps its face to itself.
  const tops = new Map(slots.flatMap(([x, y, z], tile) => (board[tile] === null ? [] : [[`${x} ${y}`, z]])));

  const tileView = (face: number | null, tile: number): TemplateResult => {
    const [x, y, z] = slots[tile];
    const { left, top, stacking } = fit.tiles[tile];
    const gone = face === null;
    const isSeen = tops.get(`${x} ${y}`) === z;
    const isFree = free.includes(tile);
    const picked = picker.picked.includes(tile);
    const hinted = isSeen && picker.hinted.includes(tile);
    const blocker = picker.blockers.includes(tile);
    const place = isFree ? play.places.of(tile) : '';
    const at = `left:${left}px;top:${top}px;`;
    return html`<button
        class=${classes({ tile: true, gone, blocked: !gone && !isFree, picked, hinted, blocker })}
        part="tile"
        .style=${`${at}z-index:${gone ? TOPMOST : stacking};--level:${z}`}
        tabindex=${tile === cursor ? 0 : -1}
        aria-label=${isSeen ? t('tileOnLevel', { tile: play.nameOf(tile), z: z + 1 }) : noChange}
        aria-pressed=${picked}
        aria-disabled=${!isFree}
        ?inert=${!isSeen}
        ?data-focus=${tile === cursor}
        @click=${() => picker.pick(tile)}
      >
        ${gone ? noChange : isSeen ? faceView(t, face, fit.turned) : ''}
        ${showsLabels && place ? html`<b class=${classes({ typed: typed && place.includes(typed) })} data-place=${place}></b>` : ''}</button
      ><i .style=${`${at}z-index:${z * LEVEL_STACKING - LEVEL_STACKING / 2}`}></i>`;
  };

  return html`<div
    class=${classes({ board: true, turned: fit.turned, dim: settings.dim ?? fit.turned, paused: play.isPaused })}
    role="group"
    aria-label=${t('board')}
    .style=${`width:${fit.width}px;height:${fit.height}px;--width:${fit.tileWidth}px;--height:${fit.tileHeight}px;--depth:${fit.depth}px`}
  >
    ${play.places.isTurtle && !fit.turned && play.position.left ? rulersView(fit, typed) : ''}
    ${board.map(tileView)}
  </div>`;
}
