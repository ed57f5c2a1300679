import { html, noChange, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { Position, Slot } from '../../../core/mahjongg/types.ts';
import { LEVEL_STACKING, type Fit } from '../fit.ts';
import type { Translator } from '../messages/index.ts';
import { tileName } from '../names.ts';
import { COLUMNS, TURTLE_ROWS, type Places } from '../places.ts';
import { faceView } from './face.view.ts';

export interface BoardProps {
  t: Translator;
  locale: string;
  slots: readonly Slot[];
  position: Position;
  fit: Fit;
  places: Pick<Places, 'isTurtle' | 'of'>;
  marks: { picked: number[]; hinted: number[]; blockers: number[] };
  cursor?: number;
  /** The first half of a place. */
  typed: string;
  showsLabels: boolean;
  dimsBlocked: boolean;
  hidesFaces: boolean;
  onPick(tile: number): void;
}

// Styles are set as a property throughout: styleMap first sets the attribute, which a strict page forbids.
function rulersView({ tileWidth, tileHeight }: Fit, typed: string): TemplateResult {
  const mark = (text: string, place: string): TemplateResult =>
    html`<span class=${classMap({ typed: text === typed })} .style=${place}>${text}</span>`;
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
function tileView({ t, slots, fit, onPick }: BoardProps, tile: number, look: TileLook): TemplateResult {
  const { face, isSeen, isFree, isCursor, picked, hinted, blocker, place, showsPlace, typed } = look;
  const z = slots[tile][2];
  const { left, top, stacking } = fit.tiles[tile];
  const gone = face === null;
  const at = `left:${left}px;top:${top}px;`;
  return html`<button
      class=${classMap({ tile: true, gone, blocked: !gone && !isFree, picked, hinted, blocker })}
      part="tile"
      .style=${`${at}z-index:${stacking};--level:${z}`}
      tabindex=${isCursor ? 0 : -1}
      aria-label=${isSeen ? t('tileOnLevel', { tile: tileName(t, face!, place), z: z + 1 }) : noChange}
      aria-pressed=${picked}
      aria-disabled=${!isFree}
      ?inert=${!isSeen}
      ?data-focus=${isCursor}
      @click=${() => onPick(tile)}
    >
      ${gone ? noChange : isSeen ? faceView(t, face, fit.turned) : nothing}
      ${showsPlace ? html`<b class=${classMap({ typed })} data-place=${place}></b>` : nothing}</button
    ><i .style=${`${at}z-index:${z * LEVEL_STACKING - LEVEL_STACKING / 2}`}></i>`;
}

/** One button a slot, for good: a move draws again the few whose look has changed, and nothing else. */
export function boardView(props: BoardProps): TemplateResult {
  const { t, locale, slots, fit, places, marks, cursor, typed, showsLabels, dimsBlocked, hidesFaces } = props;
  const { board, free, left } = props.position;
  const topLevels = new Map(
    slots.flatMap(([x, y, z], tile) => (board[tile] === null ? [] : [[`${x} ${y}`, z]])),
  );

  const tiles = board.map((face, tile) => {
    const [x, y, z] = slots[tile];
    const isSeen = topLevels.get(`${x} ${y}`) === z;
    const isFree = free.includes(tile);
    const place = places.of(tile);
    const look: TileLook = {
      face,
      isSeen,
      isFree,
      isCursor: tile === cursor,
      picked: marks.picked.includes(tile),
      hinted: isSeen && marks.hinted.includes(tile),
      blocker: marks.blockers.includes(tile),
      place,
      showsPlace: showsLabels && isFree && !!place,
      typed: !!typed && place.includes(typed),
    };
    return guard([fit, locale, ...Object.values(look)], () => tileView(props, tile, look));
  });

  return html`<div
    class=${classMap({ board: true, turned: fit.turned, dim: dimsBlocked, paused: hidesFaces })}
    role="group"
    aria-label=${t('board')}
    .style=${`width:${fit.width}px;height:${fit.height}px;--width:${fit.tileWidth}px;--height:${fit.tileHeight}px;--depth:${fit.depth}px`}
  >
    ${places.isTurtle && !fit.turned && left ? rulersView(fit, typed) : nothing} ${tiles}
  </div>`;
}
