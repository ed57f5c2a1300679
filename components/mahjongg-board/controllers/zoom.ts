import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Session } from '../session.ts';

const STEPS = [1, 1.6, 2.5];
const GREATEST = 4;
/** A pointer that moves further than this is dragging, not picking. */
const DRAG_PX = 8;

type Point = [x: number, y: number];

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  /** The box that the board lies in. Its child is what is scaled and moved. */
  room(): HTMLElement | null;
}

/** Zooms by pinch, Ctrl and the wheel, or the command; pans by drag or wheel, and after the keyboard and hints. */
export class Zoom implements ReactiveController {
  readonly #needs: Needs;
  #scale = 1;
  /** Of the board's middle from the room's, in pixels. */
  #shift: Point = [0, 0];
  readonly #pointers = new Map<number, Point>();
  #dragged = 0;
  #room?: HTMLElement;
  #hinted?: Element | null;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
    needs.session.onBoardChange(({ type }) => {
      const isAfresh = type === 'started' || type === 'opened' || !needs.session.position.pairs.length;
      if (isAfresh && this.#scale > 1) this.#show(1);
    });
  }

  /** To the next size up, and from the largest back to the whole board. */
  step(): void {
    this.#show(STEPS.find((scale) => scale > this.#scale) ?? 1);
  }

  hostUpdated(): void {
    const room = this.#needs.room();
    if (room && room !== this.#room) this.#listenTo(room);
    const hinted = this.#scale > 1 ? room?.querySelector('.hinted:not(.picked)') : null;
    if (hinted && hinted !== this.#hinted) this.#reveal(hinted);
    this.#hinted = hinted;
  }

  #listenTo(room: HTMLElement): void {
    this.#room = room;
    room.addEventListener('pointerdown', (event) => {
      if (event.isPrimary) this.#pointers.clear();
      if (event.isPrimary) this.#dragged = 0;
      this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    });
    room.addEventListener('pointermove', (event) => this.#drag(event));
    for (const end of ['pointerup', 'pointercancel'] as const)
      room.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    // One finger may still scroll the page, but two are ours.
    room.addEventListener('touchmove', (event) => event.touches.length > 1 && event.preventDefault());
    room.addEventListener(
      'click',
      (event) => event.detail && this.#isDragging && event.stopPropagation(),
      true,
    );
    room.addEventListener('wheel', (event) => this.#wheel(event));
    room.addEventListener('focusin', (event) => this.#reveal(event.target as Element));
  }

  get #isDragging(): boolean {
    return this.#dragged > DRAG_PX;
  }

  #drag({ pointerId, clientX, clientY, buttons }: PointerEvent): void {
    const from = this.#pointers.get(pointerId);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    if (!from || !buttons) return;
    this.#pointers.set(pointerId, [clientX, clientY]);
    if (!other && this.#scale === 1) return;
    const moved: Point = [clientX - from[0], clientY - from[1]];
    this.#dragged += Math.hypot(...moved);
    if (!other) return this.#isDragging ? this.#show(this.#scale, moved) : undefined;
    const span = ([x, y]: Point): number => Math.hypot(x - other[0], y - other[1]) || 1;
    this.#show((this.#scale * span([clientX, clientY])) / span(from), [0, 0], other);
  }

  #wheel(event: WheelEvent): void {
    const { ctrlKey, deltaX, deltaY, clientX, clientY } = event;
    if (!ctrlKey && this.#scale === 1) return;
    event.preventDefault();
    if (ctrlKey) this.#show(this.#scale * 0.996 ** deltaY, [0, 0], [clientX, clientY]);
    else this.#show(this.#scale, [-deltaX, -deltaY]);
  }

  #reveal(tile: Element): void {
    if (this.#scale === 1 || this.#pointers.size) return;
    const [box, room] = [tile, this.#room!].map((element) => element.getBoundingClientRect());
    this.#show(this.#scale, [
      Math.max(0, room.left - box.left) + Math.min(0, room.right - box.right),
      Math.max(0, room.top - box.top) + Math.min(0, room.bottom - box.bottom),
    ]);
  }

  /** What lies under `anchor`, a point of the window, stays there. By default that is the room's middle. */
  #show(wanted: number, moved: Point = [0, 0], anchor?: Point): void {
    const room = this.#room!;
    const { x, y, width, height } = room.getBoundingClientRect();
    const scale = Math.max(1, Math.min(wanted, GREATEST));
    const fixed = anchor ? [anchor[0] - x - width / 2, anchor[1] - y - height / 2] : [0, 0];
    this.#shift = [width, height].map((side, axis) => {
      const shift = fixed[axis] + ((this.#shift[axis] - fixed[axis]) * scale) / this.#scale + moved[axis];
      const most = (side * (scale - 1)) / 2;
      return Math.max(-most, Math.min(shift, most));
    }) as Point;
    this.#scale = scale;
    room.classList.toggle('zoomed', scale > 1);
    (room.firstElementChild as HTMLElement).style.transform =
      scale > 1
        ? `translate(${(this.#shift[0] / width) * 100}%,${(this.#shift[1] / height) * 100}%) scale(${scale})`
        : '';
  }
}
