import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Pair } from '../../../core/mahjongg/types.ts';
import { windowOf } from '../page.ts';
import type { BoardChange, Session } from '../session.ts';

const DEAL_MS = 600;
const DROP_MS = 220;
const FLIGHT_MS = 420;
const SHUFFLE_MS = 700;

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  /** The box that the board lies in. */
  room(): HTMLElement | null;
}

const tilesOf = (board: Element): HTMLElement[] => [...board.querySelectorAll<HTMLElement>('[part=tile]')];

/**
 * Shows each change of the board as a movement. The board is always drawn as it ends up and only transforms and
 * opacity move, so nothing waits for this.
 */
export class Motion implements ReactiveController {
  readonly #needs: Needs;
  #due?: BoardChange;
  /** Those of tiles that can be picked. */
  #running: Animation[] = [];
  readonly #flights = new Map<HTMLElement, Animation>();
  #isPageLoading = true;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
    needs.session.onBoardChange((change) => {
      this.settle();
      if (change.type !== 'paired') for (const tile of this.#flights.keys()) this.#land(tile);
      this.#due = change;
    });
  }

  /** Puts every tile in its place at once. */
  settle(): void {
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  hostUpdated(): void {
    const board = this.#due && this.#board;
    if (!board) return;
    if (this.#due?.type === 'paired') this.#fly(board, this.#due.pair);
    if (this.#due?.type === 'started') this.#deal(board);
    if (this.#due?.type === 'reshuffled') this.#shuffle(board);
    this.#due = undefined;
    this.#isPageLoading = false;
  }

  /** None until it is drawn, nor for a player who wants no motion. */
  get #board(): HTMLElement | undefined {
    const board = this.#needs.room()?.querySelector<HTMLElement>('.board');
    if (board && !windowOf(board).matchMedia('(prefers-reduced-motion)').matches) return board;
  }

  /** Each tile drops onto its own place, so that a tap on that place finds it throughout. */
  #deal(board: HTMLElement): void {
    // A page that is loading has no time to move them all, and lays only the free ones.
    const selectors = this.#isPageLoading ? ['.tile:not(.blocked)'] : ['.tile', '.shadows'];
    for (const parts of selectors.map((selector) => [...board.querySelectorAll(selector)]))
      parts.forEach((part, at) => {
        const isTile = part.matches('.tile');
        const from = { opacity: 0, offset: 0, ...(isTile && { transform: 'translateY(-25%) scale(.8)' }) };
        const delay = (DEAL_MS * (isTile ? at : at + 2)) / (isTile ? parts.length : parts.length + 1);
        this.#running.push(
          part.animate(from, { duration: DROP_MS, delay, fill: 'backwards', easing: 'ease-out' }),
        );
      });
  }

  /** The tiles swirl out from a heap in the middle. */
  #shuffle(board: HTMLElement): void {
    const [x, y] = [parseFloat(board.style.width) / 2, parseFloat(board.style.height) / 2];
    const timing = { duration: SHUFFLE_MS, easing: 'cubic-bezier(.7,0,.3,1)' };
    tilesOf(board).forEach((tile, at) => {
      const [left, top] = placeOf(tile);
      const transform = `translate(${x - left}px,${y - top}px) translate(-50%,-50%) rotate(${((at * 67) % 360) - 180}deg) translateY(40%)`;
      this.#running.push(tile.animate({ transform, offset: 0 }, timing));
    });
    for (const shadows of board.querySelectorAll('.shadows'))
      this.#running.push(shadows.animate({ opacity: [0, 0, 0, 1] }, timing));
  }

  /** The two have gone, but stay in sight to meet side by side and fade. */
  #fly(board: HTMLElement, pair: Pair): void {
    const all = tilesOf(board);
    const tiles = pair.map((tile) => all[tile]).sort((a, b) => placeOf(a)[0] - placeOf(b)[0]);
    tiles.forEach((tile, side) => {
      const [[left, top], [otherLeft, otherTop]] = [tile, tiles[1 - side]].map(placeOf);
      const met = `translate(${(otherLeft - left) / 2}px,${(otherTop - top) / 2}px) translateX(${side ? 50 : -50}%)`;
      const frames = [
        { transform: 'none', easing: 'ease-in' },
        { transform: met, opacity: 1, offset: 0.6 },
        { transform: `${met} translateY(-30%)`, opacity: 0 },
      ];
      const flight = tile.animate(frames, { duration: FLIGHT_MS, fill: 'forwards' });
      tile.classList.add('flying');
      this.#flights.set(tile, flight);
      flight.onfinish = () => this.#land(tile);
    });
  }

  #land(tile: HTMLElement): void {
    tile.classList.remove('flying');
    this.#flights.get(tile)?.cancel();
    this.#flights.delete(tile);
  }
}

/** From its style, which unlike its box can be read without laying the page out. */
const placeOf = ({ style }: HTMLElement): number[] => [parseFloat(style.left), parseFloat(style.top)];
