import { pressesControl } from '../shared/keys.ts';
import { openChoices } from './dialogs/choices.ts';
import { openMenu } from './dialogs/menu.ts';
import { openSetup } from './dialogs/setup.ts';
import { mainAction } from './main-action.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

/** Up and down go through the rows that can be taken, or all if none can; left and right change column. */
function moveAmongRows(host: YahtzeeGame, key: string): void {
  const rows = [...host.renderRoot.querySelectorAll<HTMLElement>('.entry')];
  const from = rows.indexOf(host.shadowRoot!.activeElement as HTMLElement);
  const offered = rows.filter((row) => row.matches('.offered'));
  const stops = offered.length ? offered : rows;
  if (key === 'ArrowUp') (stops.findLast((row) => rows.indexOf(row) < from) ?? stops.at(-1)!).focus();
  else if (key === 'ArrowDown' || from < 0)
    (stops.find((row) => rows.indexOf(row) > from) ?? stops[0]).focus();
  else {
    const { offsetLeft, offsetTop } = rows[from];
    const distance = (row: HTMLElement): number => Math.abs(row.offsetTop - offsetTop);
    const across = stops.filter((row) => row.offsetLeft !== offsetLeft);
    across.sort((a, b) => distance(a) - distance(b))[0]?.focus();
  }
}

function actionFor(host: YahtzeeGame, event: KeyboardEvent): (() => void) | undefined {
  const { session, pad } = host;
  // By code too, since the top row of a French keyboard gives digits only with Shift.
  const digit = /^(?:Digit)?(\d)$/.exec(/\d/.test(event.key) ? event.key : event.code)?.[1];
  if (digit && pad.isListening) return () => pad.add(Number(digit));
  if (digit) return /[1-5]/.test(digit) ? () => session.toggleHold(Number(digit) - 1) : undefined;
  const isForButton = pressesControl(event) && !host.shadowRoot!.activeElement?.matches('[part]');
  return {
    ' ': isForButton ? undefined : mainAction(host)[1],
    backspace: () => pad.rubOut(),
    u: () => session.undo(),
    c: () => session.toggleCoach(),
    h: () => openChoices(host),
    n: () => openSetup(host),
    m: () => openMenu(host),
  }[event.key.toLowerCase()];
}

export function handleKey(host: YahtzeeGame, event: KeyboardEvent): boolean {
  if (event.key.startsWith('Arrow')) {
    moveAmongRows(host, event.key);
    return true;
  }
  const action = actionFor(host, event);
  // A key held down acts once. That goes for Enter too, which the browser would keep turning into clicks.
  if (event.repeat) return !!action || event.key === 'Enter';
  action?.();
  return !!action;
}
