import type { GameElement } from '../../shared/game-element.ts';
import { pressesControl } from '../../shared/keys.ts';

/** Whether the key asks for the next screenful. */
export const goesOn = (event: KeyboardEvent): boolean =>
  event.key === '+' || (event.key === 'Enter' && !pressesControl(event));

export const dialogBody = (host: GameElement): HTMLElement => host.renderRoot.querySelector('.dialog-body')!;

/** Scrolls the open dialog on by a screenful, and says whether there was any further to go. */
export function scrollOn(host: GameElement): boolean {
  const body = dialogBody(host);
  const before = body.scrollTop;
  body.scrollTop += body.clientHeight * 0.7;
  return body.scrollTop > before + 1;
}
