import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { when } from 'lit/directives/when.js';
import { isSameLayout } from '../../../core/mahjongg/geometry.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import type { DealRequest, Layout } from '../../../core/mahjongg/types.ts';
import { isSeed, seedOfDay } from '../../../core/random.ts';
import { button } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { fitBoard } from '../fit.ts';
import { layoutName } from '../names.ts';
import { deleteButton, entryView, refuse } from './entry.view.ts';
import { dealKindView, type SettingsProps } from './set-up.view.ts';

interface LayoutsProps extends SettingsProps {
  current(): Layout;
  own(): Layout[];
  onDeal(request: DealRequest): unknown;
  onDelete(layout: Layout): unknown;
  onOpenFile(): unknown;
}

/** A layout in miniature, one path a level. */
function previewView({ slots }: Layout): TemplateResult {
  const { tiles, width, height, tileWidth, tileHeight } = fitBoard(slots, Infinity, Infinity, false);
  const levels = new Map<number, string>();
  for (const [tile, { left, top }] of tiles.entries()) {
    const level = slots[tile][2];
    levels.set(level, `${levels.get(level) ?? ''}M${left} ${top}h${tileWidth}v${tileHeight}h-${tileWidth}z`);
  }
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${[...levels.values()].map((path, level) => svg`<path d=${path} fill="hsl(40 62% ${Math.min(98, 62 + level * 9)}%)" />`)}
  </svg>`;
}

/** The layouts, and the ways to a particular deal. */
export function layoutsDialog(props: LayoutsProps): Dialog {
  const { t, settings, current, own, onDeal, onDelete, onOpenFile } = props;
  const dealNumber = (seed: number, random = false): unknown => onDeal({ layout: current(), seed, random });
  const dealTyped = (field: HTMLInputElement): unknown =>
    isSeed(field.value.trim())
      ? dealNumber(Number(field.value), settings().deals === 'random')
      : refuse(field, t('badNumber'));

  const choiceView = (layout: Layout, isOwn: boolean): TemplateResult => {
    const isCurrent = isSameLayout(layout, current());
    return html`<div>
      <button
        class="layout"
        aria-current=${isCurrent}
        ?data-focus=${isCurrent}
        @click=${() => onDeal({ layout })}
      >
        ${guard([layout], () => previewView(layout))} ${layoutName(t, layout)}
        <small>${layout.slots.length}</small>
      </button>
      ${when(isOwn, () => deleteButton(t, layout.name, () => onDelete(layout)))}
    </div>`;
  };

  return {
    title: t('layouts'),
    wide: true,
    render: () =>
      html`<div class="row">
          ${button(t('dealOfTheDay'), () => dealNumber(seedOfDay(new Date())))}
          ${button(t('loadLayout'), onOpenFile)}
          ${entryView(t('dealNumber'), '', t('deal'), dealTyped, { focus: false, inputMode: 'numeric' })}
        </div>
        ${dealKindView(props)}
        <div class="layouts">
          ${own().map((layout) => choiceView(layout, true))}
          ${Object.values(layouts).map((layout) => choiceView(layout, false))}
        </div>`,
  };
}
