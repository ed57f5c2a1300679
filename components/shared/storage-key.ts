import type { LitElement } from 'lit';

const holders = new Map<string, Element>();

/** An element in a frame that has been removed is never told so. */
const isClaimed = (key: string): boolean => !!holders.get(key)?.ownerDocument.defaultView;

/** Gives an element a storage key that no other on the page holds, by numbering a second `board` as `board-2`. */
export class StorageKeyClaim {
  readonly #host: LitElement & { storageKey?: string };
  #wanted?: string;
  #key = '';
  #holds = false;

  constructor(host: LitElement & { storageKey?: string }) {
    this.#host = host;
    host.addController(this);
  }

  current(): string {
    const { localName, storageKey, id, isConnected } = this.#host;
    const wanted = `${localName}/${storageKey || id || localName}`;
    if (wanted !== this.#wanted) {
      this.hostDisconnected();
      this.#key = this.#wanted = wanted;
    }
    // An element that was only moved finds its own key still free, and so keeps its game.
    if (!this.#holds && isConnected) {
      for (let number = 2; isClaimed(this.#key); number++) this.#key = `${wanted}-${number}`;
      holders.set(this.#key, this.#host);
      this.#holds = true;
    }
    return this.#key;
  }

  hostDisconnected(): void {
    if (this.#holds && holders.get(this.#key) === this.#host) holders.delete(this.#key);
    this.#holds = false;
  }
}
