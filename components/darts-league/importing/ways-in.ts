// The part of importing that is in the desk's own script: what starts it.
import { html, type TemplateResult } from 'lit';
import { button } from '../../shared/controls.ts';
import { pickFiles } from '../../shared/files.ts';
import type { DeskContext } from '../context.ts';
import { askPaste } from '../dialogs/paste.view.ts';
import { loaded } from '../papers/jobs.ts';
import { paperMessages } from '../papers/messages/index.ts';

export const importer = (desk: DeskContext): Promise<typeof import('./importer.ts')> =>
  loaded(desk, import('./importer.ts'));

/** Files, or pasted text. Each is previewed in its turn. */
export async function importEach(desk: DeskContext, inputs: (File | string)[]): Promise<void> {
  try {
    for (const input of inputs) await (await importer(desk)).offerImport(desk, input);
  } catch (error) {
    desk.notices.show('file', desk.explain(error));
  }
}

export function importButtons(desk: DeskContext): TemplateResult {
  const t = paperMessages(desk.locale);
  return html`${button(t('importFile'), () => pickFiles((files) => void importEach(desk, files)))}
  ${button(t('pasteRows'), () => askPaste(desk, t('pasteRows'), t('rows'), (text) => importEach(desk, [text])))}`;
}
