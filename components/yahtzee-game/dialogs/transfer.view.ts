import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { exportOf, readHistory, type History, type Result } from '../../../core/yahtzee/history.ts';
import { LONGEST_NAME } from '../../../core/yahtzee/setup.ts';
import { button } from '../../shared/controls.ts';
import { download, pickFile } from '../../shared/files.ts';
import { isNewerVersion } from '../../shared/storage/kinds.ts';
import type { Translator } from '../messages/index.ts';

export interface TransferProps {
  history(): History;
  /** Those that the history does not have yet. */
  missingOf(results: readonly Result[]): Promise<Result[]>;
  onAdd(results: readonly Result[]): void;
  onRemove(results: readonly Result[]): void;
  redraw(): void;
}

/** Gives the view that exports the history, imports another and undoes an import. */
export function transferBox(
  t: Translator,
  props: TransferProps,
  say: (message: string) => void,
): () => TemplateResult {
  const { history, missingOf, onAdd, onRemove, redraw } = props;
  /** An import that waits to be told whose its nameless games are. */
  let waiting: { file: string; results: Result[] } | undefined;
  let owner = '';

  function finish(name: string): void {
    const { file, results } = waiting!;
    const imported = { file, at: Date.now() };
    waiting = undefined;
    if (results.length) onAdd(results.map((result) => ({ ...result, name: result.name || name, imported })));
    say(t('imported', { count: results.length }));
  }

  async function importFile(file: File): Promise<void> {
    try {
      waiting = {
        file: file.name,
        results: await missingOf(readHistory(JSON.parse(await file.text())).results),
      };
    } catch (error) {
      return say(t(isNewerVersion(error) ? 'newerImport' : 'badImport', { file: file.name }));
    }
    owner = '';
    if (waiting.results.every(({ name }) => name)) finish('');
    else say(t('whoseGames', { file: file.name }));
  }

  function onOwner(event: Event): void {
    owner = (event.target as HTMLInputElement).value.trim();
    redraw();
  }

  const ownerView = (): TemplateResult =>
    html`<label
        >${t('friendsName')}<input
          maxlength=${LONGEST_NAME}
          @input=${onOwner}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && owner && finish(owner)}
      /></label>
      <div class="row">
        ${button(t('mine'), () => finish(''))}
        <button class="primary" ?disabled=${!owner} @click=${() => finish(owner)}>${t('theirs')}</button>
      </div>`;

  function importsView(): TemplateResult[] {
    const { results } = history();
    const imports = new Map(
      results.flatMap(({ imported }) => (imported ? [[imported.at, imported.file]] : [])),
    );
    return [...imports].map(([at, file]) => {
      const own = results.filter(({ imported }) => imported?.at === at);
      return html`<div class="moment">
        <small class="text">${file} · ${t('games', { count: own.length })}</small>
        ${button(t('undoImport'), () => onRemove(own))}
      </div>`;
    });
  }

  return () =>
    html`${when(waiting, ownerView)}
      <div class="row">
        ${button(t('export'), () => download('yahtzee-history.json', exportOf(history())))}
        ${button(t('import'), () => pickFile(importFile))}
      </div>
      ${importsView()}`;
}
