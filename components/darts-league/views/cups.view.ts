// The cups, one at a time. A tie opens for its result.
import { html, nothing, type TemplateResult } from 'lit';
import { removeCup } from '../../../core/league/cups/edits.ts';
import { cupsOf, cupView } from '../../../core/league/cups/view.ts';
import { cupSummary, type TieSummary } from '../../../core/report/summaries.ts';
import type { Season } from '../../../core/season/types.ts';
import { cupView as bracketView } from '../../season/tables/league/cup.view.ts';
import { button, icon } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import type { Filtering } from '../controllers/navigation.ts';
import { askCup, askNewCup, askTie } from '../dialogs/cups.view.ts';
import { changeNow, openMenu } from '../dialogs/menu.view.ts';
import { messages } from '../messages/index.ts';
import { printButton } from '../papers/jobs.ts';
import { chips, heading, ONWARD } from './parts.view.ts';

export function cupsView(desk: DeskContext, season: Season, filtering: Filtering): TemplateResult {
  const t = messages(desk.locale);
  const cups = cupsOf(season);
  const cup = cups.find(({ id }) => id === filtering.filters.cup) ?? cups.at(-1);
  const draw = button(
    t('drawCup'),
    () => askNewCup(desk, () => filtering.filter({ cup: undefined })),
    cup ? '' : 'primary',
  );
  if (!cup) return heading(t('cups'), draw, t('noCups'));

  const { id, name } = cup;
  const more = (): void =>
    openMenu(desk, name, [
      [t('change'), () => askCup(desk, cup)],
      [
        t('remove'),
        () => changeNow(desk, t('didRemove', { name }), (now, context) => removeCup(now, id, context)),
      ],
    ]);
  const opener = ({ id: tieId, sides: [home, away] }: TieSummary): unknown =>
    home && away
      ? html`<button
          class="opens"
          aria-label="${t('enterResult')}: ${t('versus', { home, away })}"
          @click=${() => askTie(desk, tieId)}
        >
          ${icon(ONWARD)}
        </button>`
      : nothing;
  return html`${heading(name, html`${printButton(desk, { kind: 'cup', id })}${draw}${button(t('more'), more)}`, t(cup.lot === undefined ? 'seededDraw' : 'openDraw'))}
  ${chips(
    t('cups'),
    cups.map((each) => [each.id, each.name]),
    id,
    (chosen) => filtering.filter({ cup: chosen }),
  )}
  ${bracketView(desk.locale, cupSummary(cupView(season, cup)), opener)}`;
}
