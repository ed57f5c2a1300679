import { keyOf, pressesControl } from '../../shared/keys.ts';
import type { Session } from '../session.ts';
import { PAD_HOLD_KEYS } from '../views/dice.view.ts';
import type { ScorePad } from './score-pad.ts';

interface Needs {
  session: Session;
  pad: ScorePad;
  /** Where the card's rows are drawn. */
  root(): ShadowRoot;
  onMainAction(): void;
  onChoices(): void;
  onNewGame(): void;
  onMenu(): void;
  onHelp(): void;
}

/** Up and down go through the rows that can be taken, or all if none can; left and right change column. */
function moveAmongRows(root: ShadowRoot, arrow: string): void {
  const rows = [...root.querySelectorAll<HTMLElement>('.entry')];
  const from = rows.indexOf(root.activeElement as HTMLElement);
  const offered = rows.filter((row) => row.matches('.offered'));
  const stops = offered.length ? offered : rows;
  if (arrow === 'ArrowUp') (stops.findLast((row) => rows.indexOf(row) < from) ?? stops.at(-1)!).focus();
  else if (arrow === 'ArrowDown' || from < 0)
    (stops.find((row) => rows.indexOf(row) > from) ?? stops[0]).focus();
  else {
    const { offsetLeft, offsetTop } = rows[from];
    const distance = (row: HTMLElement): number => Math.abs(row.offsetTop - offsetTop);
    const across = stops.filter((row) => row.offsetLeft !== offsetLeft);
    across.sort((a, b) => distance(a) - distance(b))[0]?.focus();
  }
}

/** The game's keys. */
export class Keys {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Acts on a key, and says whether it did. */
  handle(event: KeyboardEvent): boolean {
    if (event.key.startsWith('Arrow')) {
      moveAmongRows(this.#needs.root(), event.key);
      return true;
    }
    const action = this.#actionFor(event);
    // A key held down acts once. That goes for Enter too, which the browser would keep turning into clicks.
    if (event.repeat) return !!action || event.key === 'Enter';
    action?.();
    return !!action;
  }

  #actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { session, pad, root, onMainAction, onChoices, onNewGame, onMenu, onHelp } = this.#needs;
    const key = keyOf(event);
    if (/^\d$/.test(key) && pad.isListening) return () => pad.add(Number(key));
    if (/^[1-5]$/.test(key)) return () => session.toggleHold(Number(key) - 1);
    const place = pad.isListening ? PAD_HOLD_KEYS.indexOf(key.toUpperCase()) : -1;
    if (place >= 0) return () => session.toggleHold(place);
    // On a die or a row, Space still rolls. Any other button keeps it.
    const isForButton = pressesControl(event) && !root().activeElement?.matches('[part]');
    return {
      ' ': isForButton ? undefined : onMainAction,
      Backspace: () => pad.rubOut(),
      u: () => session.undo(),
      c: () => session.toggleCoach(),
      h: onChoices,
      n: onNewGame,
      m: onMenu,
      '?': onHelp,
    }[key];
  }
}
