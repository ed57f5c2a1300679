import type { LitElement } from 'lit';

const targetMatches = (event: Event, selector: string): boolean =>
  !!(event.composedPath()[0] as Element).closest?.(selector);

/** Whether the key would press the focused button or link, if the game left it alone. */
export const pressesControl = (event: KeyboardEvent): boolean =>
  (event.key === 'Enter' || event.key === ' ') && targetMatches(event, 'button,a,summary');

/**
 * Passes on the keys pressed inside the element, and with `keys="page"` those that the page has no use for.
 * Fields and browser shortcuts keep theirs. A key that was acted on goes no further.
 */
export function listenToKeys(
  host: LitElement & { keys?: string },
  handle: (event: KeyboardEvent) => boolean,
): void {
  const isTyping = (event: Event): boolean => targetMatches(event, 'input,textarea,select,[contenteditable]');
  const offer = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const offerFromPage = (event: KeyboardEvent): void => {
    const isOthers = isTyping(event) || pressesControl(event) || targetMatches(event, '[part=frame]');
    if (host.keys === 'page' && !isOthers) offer(event);
  };
  const offerFromWithin = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' || !isTyping(event)) offer(event);
  };
  host.addController({
    hostConnected() {
      host.addEventListener('keydown', offerFromWithin);
      document.addEventListener('keydown', offerFromPage);
    },
    hostDisconnected() {
      document.removeEventListener('keydown', offerFromPage);
    },
  });
}
