import type { Ref } from 'lit/directives/ref.js';
import { pressesControl } from '../../shared/keys.ts';

/** Whether the key asks for the next screenful. */
export const goesOn = (event: KeyboardEvent): boolean =>
  event.key === '+' || (event.key === 'Enter' && !pressesControl(event));

/** The box that scrolls a dialog's content, once that is drawn. */
export const scrollerOf = (content: Ref): Element | null | undefined =>
  content.value?.closest('.dialog-body');

/** Scrolls a dialog's content on by a screenful, and says whether there was any further to go. */
export function scrollOn(content: Ref): boolean {
  const scroller = scrollerOf(content);
  if (!scroller) return false;
  const before = scroller.scrollTop;
  scroller.scrollTop += scroller.clientHeight * 0.7;
  return scroller.scrollTop > before + 1;
}

/** A `ref` for what must be seen once it is drawn. */
export const keepInView = (shown?: Element): void =>
  queueMicrotask(() => shown?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
