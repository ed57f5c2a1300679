import type { ReactiveControllerHost } from 'lit';
import { tileInTheWay, withoutTile, withTile, type Sheet } from '../../../core/mahjongg/drafting.ts';
import { extentOf, movedToCorner } from '../../../core/mahjongg/geometry.ts';
import type { Difficulty, Layout, Slot } from '../../../core/mahjongg/types.ts';
import type { Solver } from '../solver.ts';
import type { StoredDraft } from '../stored.ts';
import { ARROWS } from './cursor.ts';

const EDITOR_LEVELS = 9;
/** In half tiles: what an upright phone shows well, and the Turtle's ground with a row to spare. */
const SHEETS = { upright: [14, 18], wide: [30, 18] };

export type Verdict = Difficulty | 'empty' | 'odd' | 'thinking' | 'impossible';
export type EditorOption = 'halfSteps' | 'mirrorsAcross' | 'mirrorsDown';

interface Needs {
  host: Pick<ReactiveControllerHost, 'requestUpdate'>;
  solver: Solver;
  stored: StoredDraft;
}

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** The layout being built. It is stored at each change, so closing the editor loses nothing. */
export class Editor {
  name = '';
  level = 0;
  /** Where the keyboard is, in half tiles. */
  cursor: [x: number, y: number] = [0, 0];
  verdict: Verdict = 'empty';
  readonly options: Record<EditorOption, boolean> = {
    halfSteps: false,
    mirrorsAcross: true,
    mirrorsDown: false,
  };
  readonly #needs: Needs;
  #size = SHEETS.wide;
  #history: (readonly Slot[])[] = [[]];
  #step = 0;
  /** A drag goes on doing what its first touch did, and is undone as one. */
  #stroke?: { erases: boolean; hasChanged: boolean };

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get slots(): readonly Slot[] {
    return this.#history[this.#step];
  }

  get sheet(): Sheet {
    return { width: this.#size[0], height: this.#size[1], ...this.options };
  }

  get canUndo(): boolean {
    return this.#step > 0;
  }

  get canRedo(): boolean {
    return this.#step < this.#history.length - 1;
  }

  async open(shape: keyof typeof SHEETS): Promise<void> {
    await this.#needs.stored.load();
    const { name = '', slots = [] } = this.#needs.stored.get() ?? {};
    if (String(slots) !== String(this.slots)) [this.#history, this.#step] = [[slots], 0];
    this.name = name;
    this.#size = SHEETS[shape];
    this.#makeRoom();
    this.#judge();
  }

  /** Starts from another layout, set in the middle of the sheet. */
  copy({ slots }: Layout): void {
    const shape = movedToCorner(slots);
    const extent = extentOf(shape);
    const [left, top] = this.#size.map((side, axis) => Math.max(0, (side - extent[axis]) >> 1));
    this.#change(shape.map(([x, y, z]) => [x + left, y + top - (top % 2), z]));
  }

  clear(): void {
    this.#change([]);
  }

  rename(name: string): void {
    this.name = name;
    this.#store();
  }

  toggle(option: EditorOption): void {
    this.options[option] = !this.options[option];
    this.#needs.host.requestUpdate();
  }

  setLevel(level: number): void {
    this.level = within(level, Math.max(EDITOR_LEVELS, extentOf(this.slots)[2]) - 1);
    this.#needs.host.requestUpdate();
  }

  /** Undoes with -1, and redoes with 1. */
  travel(steps: number): void {
    this.#step = within(this.#step + steps, this.#history.length - 1);
    this.#store();
    this.#judge();
  }

  /** Lays a tile around a point of the sheet, or lifts the one that is there on this level. */
  touch(x: number, y: number, isDrag = false): void {
    const step = this.options.halfSteps ? 1 : 2;
    const [column, row] = [x, y].map((at, axis) =>
      within(Math.round((at - 1) / step) * step, this.#size[axis] - 2),
    );
    const topmostFirst = this.slots.toReversed();
    const holds = ([left, top]: Slot): boolean => x >= left && x < left + 2 && y >= top && y < top + 2;
    const found = topmostFirst.find((slot) => slot[2] === this.level && holds(slot));
    // In whole steps a tile goes squarely on the one below, even if that lies on a half step.
    const below = step === 2 ? topmostFirst.find((slot) => slot[2] < this.level && holds(slot)) : undefined;
    const place: Slot = [below?.[0] ?? column, below?.[1] ?? row, this.level];
    if (!isDrag) this.#stroke = { erases: !!found, hasChanged: false };
    const stroke = this.#stroke;
    if (!stroke) return;
    this.cursor = [place[0], place[1]];
    if (stroke.erases ? !found : tileInTheWay(this.slots, place)) return;
    const slots = stroke.erases
      ? withoutTile(this.slots, found!, this.sheet)
      : withTile(this.slots, place, this.sheet);
    this.#change(slots, stroke.hasChanged);
    stroke.hasChanged = true;
  }

  endStroke(): void {
    this.#stroke = undefined;
  }

  moveCursor(arrow: string): void {
    const direction = ARROWS.indexOf(arrow);
    const axis = direction % 2;
    const step = (this.options.halfSteps ? 1 : 2) * (direction < 2 ? -1 : 1);
    this.cursor[axis] = within(this.cursor[axis] + step, this.#size[axis] - 2);
    this.#needs.host.requestUpdate();
  }

  touchAtCursor(): void {
    this.touch(this.cursor[0] + 1, this.cursor[1] + 1);
    this.endStroke();
  }

  #change(slots: readonly Slot[], amendsLast = false): void {
    if (!amendsLast) this.#step++;
    this.#history = [...this.#history.slice(0, this.#step), slots];
    this.#makeRoom();
    this.#store();
    this.#judge();
  }

  #makeRoom(): void {
    const extent = extentOf(this.slots);
    this.#size = this.#size.map((side, axis) => Math.max(side, extent[axis]));
  }

  #store(): void {
    void this.#needs.stored.change({ version: 1, name: this.name, slots: this.slots });
  }

  #judge(): void {
    const { host, solver } = this.#needs;
    const count = this.slots.length;
    solver.cancel('judge');
    this.verdict = !count ? 'empty' : count % 2 ? 'odd' : 'thinking';
    host.requestUpdate();
    if (this.verdict !== 'thinking') return;
    void solver.run('judgeLayout', [this.slots], { lane: 'judge' }).then((difficulty) => {
      this.verdict = difficulty ?? 'impossible';
      host.requestUpdate();
    });
  }
}
