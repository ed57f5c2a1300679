import type { LitElement } from 'lit';

const PAGE_SHOWN_MS = 12_000;
/** So that a row cut by the edge is seen whole on the next page. */
const PAGE_SHARE = 0.9;
/** Hovering is no sign of a reader: a laptop that feeds a television has its pointer somewhere all night. */
const SIGNS_OF_A_READER = ['pointermove', 'pointerdown', 'wheel'];
const READER_STAYS_MS = 60_000;

function turn(box: Element): void {
  const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
  box.scrollTop = isAtEnd ? 0 : box.scrollTop + box.clientHeight * PAGE_SHARE;
}

/** Nobody can scroll a television, so boxes that overflow show themselves a page at a time, unless someone is at them. */
export function turnPages(host: LitElement, selector: string): void {
  let timer: ReturnType<typeof setInterval>;
  let readUntil = 0;
  for (const name of SIGNS_OF_A_READER)
    host.addEventListener(name, () => (readUntil = Date.now() + READER_STAYS_MS), { passive: true });
  function turnAll(): void {
    if (Date.now() < readUntil || host.renderRoot.querySelector(':focus-visible')) return;
    host.renderRoot.querySelectorAll(selector).forEach(turn);
  }
  host.addController({
    hostConnected: () => void (timer = setInterval(turnAll, PAGE_SHOWN_MS)),
    hostDisconnected: () => clearInterval(timer),
  });
}
