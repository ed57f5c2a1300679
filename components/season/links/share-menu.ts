import type { FormContext } from '../forms/context.ts';
import { openMenu } from '../forms/menu.ts';
import { sharingOf, type Sharing } from './share.view.ts';

/** As a numbered menu, for the scorer's keypad. */
export function openSharing(ui: FormContext, sharing: Sharing): void {
  const { view, choices } = sharingOf(ui, sharing);
  openMenu(ui, sharing.title, () => choices, view);
}
