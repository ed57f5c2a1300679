import { html, svg, type TemplateResult } from 'lit';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import type { Layout } from '../../../core/mahjongg/types.ts';
import { isSeed, seedOfDay } from '../../../core/random.ts';
import { button } from '../../shared/controls.ts';
import { pickFile } from '../../shared/files.ts';
import { fitBoard } from '../fit.ts';
import { hashOf } from '../link.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { layoutName } from '../names.ts';
import { addLayouts, forgetLayout, ownLayouts } from '../own-layouts.ts';
import { deleteButton, entryView, refuse } from './entry.view.ts';
import { dealKindView } from './set-up.ts';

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
export async function openDeals(host: MahjonggBoard): Promise<void> {
  const { t, play, dealer, dialogs } = host;
  let own = await ownLayouts(host);
  const previews = new Map<Layout, TemplateResult>();

  const refresh = async (): Promise<void> => {
    own = await ownLayouts(host);
    host.requestUpdate();
  };
  const load = async (file: File): Promise<void> => {
    const added = await addLayouts(host, file, file.name);
    await refresh();
    // The notice that says what is wrong lies under the dialog.
    if (!added.length) dialogs.closeAll();
    if (added.length === 1) await dealer.offer({ layout: added[0] });
  };
  const dealNumber = (seed: number, random = false): unknown =>
    dealer.offer({ layout: play.game.layout, seed, random });
  const dealTyped = (field: HTMLInputElement): unknown =>
    isSeed(field.value.trim())
      ? dealNumber(Number(field.value), host.settings.deals === 'random')
      : refuse(field, t('badNumber'));

  const choiceView = (layout: Layout): TemplateResult => {
    const isCurrent = dealer.holds({ layout });
    if (!previews.has(layout)) previews.set(layout, previewView(layout));
    return html`<div>
      <button
        class="layout"
        aria-current=${isCurrent}
        ?data-focus=${isCurrent}
        @click=${() => dealer.offer({ layout })}
      >
        ${previews.get(layout)} ${layoutName(t, layout)} <small>${layout.slots.length}</small>
      </button>
      ${own.includes(layout) ? deleteButton(t, layout.name, () => forgetLayout(host, layout).then(refresh)) : ''}
    </div>`;
  };

  dialogs.open({
    title: t('layouts'),
    wide: true,
    render: () =>
      html`<div class="row">
          ${button(t('dealOfTheDay'), () => dealNumber(seedOfDay(new Date())))}
          ${button(t('loadLayout'), () => pickFile(load))}
          ${entryView(t('dealNumber'), '', t('deal'), dealTyped, { focus: false, inputMode: 'numeric' })}
        </div>
        ${dealKindView(host)}
        <div class="layouts">${[...own, ...Object.values(layouts)].map(choiceView)}</div>`,
  });
}

export function openShare(host: MahjonggBoard): void {
  const { t, play, dialogs } = host;
  const link = location.href.split('#')[0] + hashOf(play.game, play.difficulty);
  const copy = async (field: HTMLInputElement): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      dialogs.closeAll();
      host.say(t('copied'));
    } catch {
      refuse(field, t('copyByHand'));
    }
  };
  dialogs.open({
    title: t('share'),
    render: () =>
      html`<p>${t('shareNote')}</p>
        ${entryView(t('link'), link, t('copy'), copy)}`,
  });
}
