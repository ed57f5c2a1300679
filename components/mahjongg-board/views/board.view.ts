import { html, noChange, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { LEVEL_STACKING, type Fit } from '../fit.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { COLUMNS, TURTLE_ROWS } from '../places.ts';
import { faceView } from './face.view.ts';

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

/** All that can change in how a tile is drawn, besides the board's fit and the language. */
interface TileLook {
  face: number | null;
  /** False under another tile in the very same place, where it keeps its face to itself. */
  isSeen: boolean;
  isFree: boolean;
  isCursor: boolean;
  picked: boolean;
  hinted: boolean;
  blocker: boolean;
  place: string;
  showsPlace: boolean;
  typed: boolean;
}

/** Each tile's shadow is stacked apart, beneath its whole level, so that it falls on lower tiles only. */
function tileView(
  { t, play, picker, fitter: { fit } }: MahjonggBoard,
  tile: number,
  look: TileLook,
): TemplateResult {
  const { face, isSeen, isFree, isCursor, picked, hinted, blocker, place, showsPlace, typed } = look;
  const z = play.game.layout.slots[tile][2];
  const { left, top, stacking } = fit.tiles[tile];
  const gone = face === null;
  const at = `left:${left}px;top:${top}px;`;
  return html`<button
      class=${classes({ tile: true, gone, blocked: !gone && !isFree, picked, hinted, blocker })}
      part="tile"
      .style=${`${at}z-index:${stacking};--level:${z}`}
      tabindex=${isCursor ? 0 : -1}
      aria-label=${isSeen ? t('tileOnLevel', { tile: play.nameOf(tile), z: z + 1 }) : noChange}
      aria-pressed=${picked}
      aria-disabled=${!isFree}
      ?inert=${!isSeen}
      ?data-focus=${isCursor}
      @click=${() => picker.pick(tile)}
    >
      ${gone ? noChange : isSeen ? faceView(t, face, fit.turned) : ''}
      ${showsPlace ? html`<b class=${classes({ typed })} data-place=${place}></b>` : ''}</button
    ><i .style=${`${at}z-index:${z * LEVEL_STACKING - LEVEL_STACKING / 2}`}></i>`;
}

/** One button a slot, for good: a move draws again the few whose look has changed, and nothing else. */
export function boardView(host: MahjonggBoard): TemplateResult {
  const { t, play, picker, keyboard, settings } = host;
  const { fit } = host.fitter;
  const { cursor, typed } = keyboard;
  const { slots } = play.game.layout;
  const { board, free } = play.position;
  const showsLabels = settings.labels || keyboard.isTyping;
  const topLevels = new Map(
    slots.flatMap(([x, y, z], tile) => (board[tile] === null ? [] : [[`${x} ${y}`, z]])),
  );

  const tiles = board.map((face, tile) => {
    const [x, y, z] = slots[tile];
    const isSeen = topLevels.get(`${x} ${y}`) === z;
    const isFree = free.includes(tile);
    const place = play.places.of(tile);
    const look: TileLook = {
      face,
      isSeen,
      isFree,
      isCursor: tile === cursor,
      picked: picker.picked.includes(tile),
      hinted: isSeen && picker.hinted.includes(tile),
      blocker: picker.blockers.includes(tile),
      place,
      showsPlace: showsLabels && isFree && !!place,
      typed: !!typed && place.includes(typed),
    };
    return guard([fit, host.locale, ...Object.values(look)], () => tileView(host, tile, look));
  });

  return html`<div
    class=${classes({ board: true, turned: fit.turned, dim: settings.dim ?? fit.turned, paused: play.isPaused })}
    role="group"
    aria-label=${t('board')}
    .style=${`width:${fit.width}px;height:${fit.height}px;--width:${fit.tileWidth}px;--height:${fit.tileHeight}px;--depth:${fit.depth}px`}
  >
    ${play.places.isTurtle && !fit.turned && play.position.left ? rulersView(fit, typed) : ''} ${tiles}
  </div>`;
}
