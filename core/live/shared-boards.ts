// The boards in a Yjs document. Each is one JSON text, which Yjs passes on for a fraction of an object's cost.
import * as v from 'valibot';
import type { Doc, Map as YMap } from 'yjs';
import { boardSchema, type Board } from './messages.ts';

const textSchema = v.pipe(v.string(), v.parseJson(), boardSchema);

/** A text for each scorer's connection. */
export const boardTextsIn = (document: Doc): YMap<string> => document.getMap('boards');

/** Under `cup`, the id of the cup whose ties are being called to the boards. */
export const nightIn = (document: Doc): YMap<string> => document.getMap('night');

export class SharedBoards {
  /** The one that changed last comes last. */
  readonly #byConnection = new Map<string, Board>();

  constructor(document: Doc, onChange: () => void) {
    const texts = boardTextsIn(document);
    texts.observe(({ keysChanged }) => {
      for (const key of keysChanged) {
        this.#byConnection.delete(key);
        const { success, output } = v.safeParse(textSchema, texts.get(key));
        if (success) this.#byConnection.set(key, output);
      }
      onChange();
    });
  }

  /** By number, and one to a device, though it has a second tab or a connection that is not yet known to be dead. */
  get all(): Board[] {
    const byDevice = new Map([...this.#byConnection.values()].map((board) => [board.device, board]));
    return [...byDevice.values()].sort((a, b) => a.number - b.number || (a.device < b.device ? -1 : 1));
  }
}
