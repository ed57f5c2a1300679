import { html } from 'lit';
import type { Edit } from '../../season/store/season-store.ts';
import type { DeskContext } from '../context.ts';

export type Choice = readonly [label: string, run: () => unknown];

/** Those that are `false` are left out. */
export function openMenu(desk: DeskContext, title: string, choices: readonly (Choice | false)[]): void {
  const item = ([label, run]: Choice, index: number): unknown => {
    const choose = (): void => {
      desk.dialogs.close();
      run();
    };
    return html`<button ?data-focus=${!index} @click=${choose}>${label}</button>`;
  };
  desk.dialogs.open({
    title,
    render: () => html`<div class="menu">${choices.filter((choice) => !!choice).map(item)}</div>`,
  });
}

/** A change that needs no form, and no question, as it can be undone. A refusal shows as a notice. */
export async function changeNow(desk: DeskContext, label: string, edit: Edit): Promise<void> {
  desk.notices.show('refused');
  await desk.change(label, edit).catch((error) => desk.notices.show('refused', desk.explain(error)));
}
