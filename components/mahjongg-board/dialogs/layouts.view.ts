import { html, nothing, type TemplateResult } from 'lit';
import { isSameLayout } from '../../../core/mahjongg/geometry.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import type { DealRequest, Layout } from '../../../core/mahjongg/types.ts';
import { isSeed } from '../../../core/random.ts';
import { button } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { SUITABILITIES, type Suitability } from '../fit.ts';
import { layoutName } from '../names.ts';
import { DEAL_KINDS } from '../settings.ts';
import { previewView } from '../views/preview.view.ts';
import { choiceView } from './choice.view.ts';
import { deleteButton, entryView, refuse } from './entry.view.ts';
import type { SettingsProps } from './set-up.view.ts';

interface LayoutsProps extends SettingsProps {
  /** None during a puzzle. */
  current?: Layout;
  suitabilityOf(layout: Layout): Suitability;
  own(): [name: string, layout: Layout][];
  /** The name of the one deleted last, while that can be undone. */
  deleted(): string | undefined;
  patterns(): Layout[];
  onMorePatterns(): unknown;
  onDeal(request: Partial<DealRequest>): unknown;
  onDelete(name: string): unknown;
  onUndelete(): unknown;
  onOpenFiles(): unknown;
  onBuild(): unknown;
}

/** The difficulty, the layouts by how they suit this screen, and the ways to a particular deal. */
export function layoutsDialog(props: LayoutsProps): Dialog {
  const { t, settings, onSettings, current, own, deleted, patterns, onDeal, onDelete } = props;
  const ours = Object.values(layouts).map((layout) => ({ layout, suits: props.suitabilityOf(layout) }));
  const dealTyped = (field: HTMLInputElement): unknown =>
    isSeed(field.value.trim()) ? onDeal({ seed: Number(field.value) }) : refuse(field, t('badNumber'));

  const layoutView = (layout: Layout, ownName?: string): TemplateResult =>
    html`<div>
      <button
        class="layout"
        aria-current=${!!current && isSameLayout(layout, current)}
        @click=${() => onDeal({ layout })}
      >
        ${previewView(layout)} ${ownName ?? layoutName(t, layout)} <small>${layout.slots.length}</small>
      </button>
      ${ownName === undefined ? nothing : deleteButton(t, ownName, () => onDelete(ownName))}
    </div>`;
  const groupView = (title: string, choices: TemplateResult[]): unknown =>
    choices.length
      ? html`<h3>${title}</h3>
          <div class="layouts">${choices}</div>`
      : nothing;
  const oursView = (suitability: Suitability): unknown =>
    groupView(
      t(suitability),
      ours.filter(({ suits }) => suits === suitability).map(({ layout }) => layoutView(layout)),
    );
  const undeleteView = (name?: string): unknown =>
    name === undefined
      ? nothing
      : html`<p class="notice" role="status">
          <span>${t('deleted', { name })}</span>${button(t('undo'), props.onUndelete)}
        </p>`;

  return {
    title: t('layouts'),
    wide: true,
    render: () =>
      html`${choiceView(t('newDeals'), DEAL_KINDS, settings().deals, t, (deals) => onSettings({ deals }))}
        <div class="row">
          ${button(t('newDeal'), () => onDeal({}), 'primary')} ${button(t('editor'), props.onBuild)}
        </div>
        ${undeleteView(deleted())}
        ${groupView(
          t('yours'),
          own().map(([name, layout]) => layoutView(layout, name)),
        )}
        ${oursView(SUITABILITIES[0])}
        ${groupView(
          t('patterns'),
          patterns().map((layout) => layoutView(layout)),
        )}
        <div class="row">${button(t('morePatterns'), props.onMorePatterns)}</div>
        ${SUITABILITIES.slice(1).map(oursView)}
        <div class="row">
          ${button(t('loadLayout'), props.onOpenFiles)}
          ${entryView(t('dealNumber'), '', t('deal'), dealTyped, { focus: false, inputMode: 'numeric' })}
        </div>`,
  };
}
