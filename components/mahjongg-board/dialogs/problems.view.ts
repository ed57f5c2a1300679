import { html } from 'lit';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';

/** What was wrong with some of several layout files. */
export const problemsDialog = (t: Translator, added: number, problems: string[]): Dialog => ({
  title: t('layoutsAdded', { count: added }),
  render: () => problems.map((problem) => html`<p class="notice">${problem}</p>`),
});
