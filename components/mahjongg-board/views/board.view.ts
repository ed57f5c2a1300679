import { html, noChange, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { overlap } from '../../../core/mahjongg/geometry.ts';
import type { Position, Slot } from '../../../core/mahjongg/types.ts';
import type { TileSet } from '../art/tile-sets.ts';
import { LEVEL_STACKING, type Fit } from '../fit.ts';
import type { Translator } from '../messages/index.ts';
import { faceName, withPlace } from '../names.ts';
import { COLUMNS, TURTLE_ROWS, type Places } from '../places.ts';
import { faceView } from './face.view.ts';

export interface BoardProps {
  t: Translator;
  locale: string;
  tileSet: TileSet;
  slots: readonly Slot[];
  position: Position;
  fit: Fit;
  places: Pick<Places, 'isTurtle' | 'of'>;
  /** A trap is shown alone, with its buried tiles laid bare. */
  marks: Partial<Record<'picked' | 'hinted' | 'blockers' | 'warned' | 'trap', number[]>>;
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
  warned: boolean;
  /** In a trap, how many of its tiles lie under this one. It is moved aside to show them. */
  raised?: number;
  place: string;
  showsPlace: boolean;
  typed: boolean;
}

function tileView(
  { t, tileSet, slots, fit, onPick }: BoardProps,
  tile: number,
  look: TileLook,
): TemplateResult {
  const {
    face,
    isSeen,
    isFree,
    isCursor,
    picked,
    hinted,
    blocker,
    warned,
    raised,
    place,
    showsPlace,
    typed,
  } = look;
  const z = slots[tile][2];
  const { left, top, stacking } = fit.tiles[tile];
  const gone = face === null;
  const trapped = raised !== undefined;
  return html`<button
    class=${classMap({ tile: true, gone, blocked: !gone && !isFree, picked, hinted, blocker, warned, trapped })}
    part="tile"
    .style=${`left:${left}px;top:${top}px;--stacking:${stacking};--level:${z};--raised:${raised ?? 0}`}
    tabindex=${isCursor ? 0 : -1}
    aria-label=${isSeen ? t('tileOnLevel', { tile: withPlace(faceName(t, tileSet, face!), place), z: String(z + 1) }) : noChange}
    aria-pressed=${picked}
    aria-disabled=${!isFree}
    ?inert=${!isSeen}
    ?data-focus=${isCursor}
    @click=${() => onPick(tile)}
  >
    ${gone ? noChange : isSeen ? faceView(t, tileSet, face, fit.turned) : nothing}
    ${showsPlace ? html`<b class=${classMap({ typed })} data-place=${place}></b>` : nothing}
  </button>`;
}

/** A level's shadows are stacked apart, beneath the whole of it, so that they fall on lower tiles only. */
function shadowsView({ slots, fit, position: { board } }: BoardProps, level: number): TemplateResult {
  const shadowView = (tile: number): unknown =>
    guard([fit, board[tile] === null], () => {
      const { left, top } = fit.tiles[tile];
      return html`<i
        class=${board[tile] === null ? 'gone' : ''}
        .style=${`left:${left}px;top:${top}px`}
      ></i>`;
    });
  return html`<div class="shadows" .style=${`z-index:${(level - 0.5) * LEVEL_STACKING}`}>
    ${[...slots.keys()].filter((tile) => slots[tile][2] === level).map(shadowView)}
  </div>`;
}

/** A tile that is clicked does not take the focus: moving that on as the tile goes would lay the page out twice. */
function focusStage(event: MouseEvent): void {
  event.preventDefault();
  (event.currentTarget as Element)
    .closest<HTMLElement>('.stage')!
    .focus({ preventScroll: true, focusVisible: false });
}

/** One button a slot, for good: a move draws again the few whose look has changed, and nothing else. */
export function boardView(props: BoardProps): TemplateResult {
  const { t, locale, slots, fit, places, marks, cursor, typed, showsLabels, dimsBlocked, hidesFaces } = props;
  const { board, free, left } = props.position;
  const { picked = [], hinted = [], blockers = [], warned = [], trap = [] } = marks;
  const levels = [...new Set(slots.map((slot) => slot[2]))];
  const topLevels = new Map(
    slots.flatMap(([x, y, z], tile) => (board[tile] === null ? [] : [[`${x} ${y}`, z]])),
  );

  const tiles = board.map((face, tile) => {
    const [x, y, z] = slots[tile];
    const isSeen = topLevels.get(`${x} ${y}`) === z || trap.includes(tile);
    const isFree = free.includes(tile);
    const place = places.of(tile);
    const look: TileLook = {
      face,
      isSeen,
      isFree,
      isCursor: tile === cursor,
      picked: picked.includes(tile),
      hinted: isSeen && hinted.includes(tile),
      // One that is buried is marked on the top of its stack.
      blocker: isSeen && blockers.some((other) => slots[other][0] === x && slots[other][1] === y),
      warned: warned.includes(tile),
      raised: trap.includes(tile)
        ? trap.filter((other) => slots[other][2] < z && overlap(slots[other], slots[tile])).length
        : undefined,
      place,
      showsPlace: showsLabels && isFree && !!place,
      typed: !!typed && place.includes(typed),
    };
    return guard([fit, locale, props.tileSet, ...Object.values(look)], () => tileView(props, tile, look));
  });

  return html`<div
    class=${classMap({ board: true, turned: fit.turned, dim: dimsBlocked, paused: hidesFaces, trap: trap.length })}
    role="group"
    aria-label=${t('board')}
    .style=${`width:${fit.width}px;height:${fit.height}px;--width:${fit.tileWidth}px;--height:${fit.tileHeight}px;--depth:${fit.depth}px`}
    @mousedown=${focusStage}
  >
    ${places.isTurtle && !fit.turned && left ? rulersView(fit, typed) : nothing} ${tiles}
    ${levels.map((level) => shadowsView(props, level))}
  </div>`;
}
