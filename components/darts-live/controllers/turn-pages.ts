import type { ReactiveControllerHost } from 'lit';

const PAGE_SHOWN_MS = 12_000;
/** So that a row cut by the edge is seen whole on the next page. */
const PAGE_SHARE = 0.85;

/** Nobody can scroll a television, so a box that overflows shows itself a page at a time, unless someone is at it. */
export function turnPages(host: ReactiveControllerHost, findBox: () => Element | null): void {
  let timer: ReturnType<typeof setInterval>;
  function turn(): void {
    const box = findBox();
    if (!box || box.matches(':hover, :focus-within')) return;
    const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
    box.scrollTop = isAtEnd ? 0 : box.scrollTop + box.clientHeight * PAGE_SHARE;
  }
  host.addController({
    hostConnected: () => void (timer = setInterval(turn, PAGE_SHOWN_MS)),
    hostDisconnected: () => clearInterval(timer),
  });
}
