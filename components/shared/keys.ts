import type { LitElement } from 'lit';

const FIELDS = 'input,textarea,select,[contenteditable],[role=textbox],[role=searchbox],[role=combobox]';
const NO_FIELDS = 'html,body,a,button,summary,[tabindex]';
/** Keyboards that are software send these without Shift. */
const SHIFTED_DIGITS = ')!@#$%^&*(';

const targetOf = (event: Event): Element => event.composedPath()[0] as Element;
const targetMatches = (event: Event, selector: string): boolean => !!targetOf(event).closest?.(selector);

/**
 * The key as the games mean it, on any keyboard. The top row gives its digits where they would need Shift, as in
 * France, and a letter of another script gives the Latin one on its key. Letters are lower case.
 */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const [, digit, letter] = /^Digit(\d)$|^Key([A-Z])$/.exec(code) ?? [];
  if (digit && !shiftKey && !/^\d$/.test(key) && key !== SHIFTED_DIGITS[Number(digit)]) return digit;
  if (letter && /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key)) return letter.toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Whether the key would press the focused button or link, if the game left it alone. */
export const pressesControl = (event: KeyboardEvent): boolean =>
  (event.key === 'Enter' || event.key === ' ') && targetMatches(event, 'button,a,summary');

/** A closed shadow root hides its field, and shows a host that could not have the focus by itself. */
const mayBeTypedIn = (focused: Element): boolean => !!focused.closest(FIELDS) || !focused.matches(NO_FIELDS);

/** Whether the element hears the page's keys, and the page has no use for them just now. */
export function hasPagesKeys({ keys, ownerDocument }: LitElement & { keys?: string }): boolean {
  const focused = ownerDocument.activeElement;
  return keys === 'page' && (!focused || !mayBeTypedIn(focused));
}

/**
 * Passes on the keys pressed inside the element, and with `keys="page"` those that the page has no use for.
 * Fields and browser shortcuts keep theirs. A key that was acted on, or typed in our field, goes no further.
 */
export function listenToKeys(
  host: LitElement & { keys?: string },
  handle: (event: KeyboardEvent) => boolean,
): void {
  const offer = (event: KeyboardEvent): void => {
    // Autofill sends keydown events that have no key.
    if (!event.key || event.defaultPrevented || isShortcut(event) || !handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const offerFromPage = (event: KeyboardEvent): void => {
    const target = targetOf(event);
    const isTyping = target.nodeType === Node.ELEMENT_NODE && mayBeTypedIn(target);
    const isOthers = isTyping || pressesControl(event) || targetMatches(event, '[part=frame]');
    if (host.keys === 'page' && !isOthers) offer(event);
  };
  const offerFromWithin = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' || !targetMatches(event, FIELDS)) offer(event);
  };
  let page: Document | undefined;
  host.addController({
    hostConnected() {
      for (const name of ['keydown', 'keypress', 'keyup'] as const) host.addEventListener(name, keepTyping);
      host.addEventListener('keydown', offerFromWithin);
      page = host.ownerDocument;
      page.addEventListener('keydown', offerFromPage);
    },
    hostDisconnected() {
      page?.removeEventListener('keydown', offerFromPage);
    },
  });
}

const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** The page sees only our element, not its field, so its own shortcuts would take the letters. */
function keepTyping(event: KeyboardEvent): void {
  const isPages = isShortcut(event) || event.key === 'Tab' || event.key === 'Escape';
  if (targetMatches(event, FIELDS) && !isPages) event.stopPropagation();
}
