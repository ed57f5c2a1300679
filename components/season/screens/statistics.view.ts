import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { when } from 'lit/directives/when.js';
import { formatName } from '../../../core/season/statistics/notation.ts';
import { divisionsOf, otherTables } from '../../../core/season/statistics/tables.ts';
import type { Statistics, StatisticsOptions } from '../../../core/season/statistics/types.ts';
import { cachedStatistics } from '../store/statistics-cache.ts';
import { summaryText } from '../tables/tables.view.ts';
import { button } from '../../shared/controls.ts';
import { keyOf } from '../forms/keypad.ts';
import { closing, openMenu } from '../forms/menu.ts';
import { seasonMessages } from '../messages/index.ts';
import { goesOn, keepInView, scrollerOf, scrollOn } from '../forms/paging.ts';
import { openPlayerPage } from './player-page.view.ts';
import { screensOf, type Screen } from './statistics-pages.ts';
import type { SeasonContext } from './context.ts';
import { TypedNumber } from '../forms/typed-number.ts';

/** What can be counted: the season's own format, each of its divisions, and each other format played. */
function tablesOf({ seasons, locale }: SeasonContext): [string, StatisticsOptions][] {
  const season = seasons.current!;
  return [
    [formatName(season.settings.format), {}],
    ...divisionsOf(season).map((division): [string, StatisticsOptions] => [division, { division }]),
    ...otherTables(season).map((other): [string, StatisticsOptions] => [
      formatName(other.format) + (other.pairs ? ` ${seasonMessages(locale)('pairs')}` : ''),
      other,
    ]),
  ];
}

/**
 * Enter or `+` goes on, through a long screen and then to the next; Backspace goes back one; a player's number
 * opens their page; `*` picks another format or division.
 */
export function openStatistics(ui: SeasonContext): void {
  const { seasons, dialogs, locale } = ui;
  const t = seasonMessages(locale);
  const tables = tablesOf(ui);
  const typed = new TypedNumber();
  const content = createRef();
  let [chosen] = tables;
  let page = 0;
  const statistics = (): Statistics => cachedStatistics(seasons.current!, chosen[1]);
  const screens = (): Screen[] => screensOf(ui, statistics(), chosen[1]);

  function turn(step: number): void {
    page += step;
    scrollerOf(content)?.scrollTo(0, 0);
    ui.requestUpdate();
    if (screens()[page]) ui.announce(screens()[page][0]);
    else dialogs.close();
  }

  function choose(table: typeof chosen): void {
    chosen = table;
    page = Math.min(page, screens().length - 1);
  }

  const pickTable = (): void =>
    openMenu(ui, t('statistics'), () => tables.map((table) => [table[0], closing(ui, () => choose(table))]));

  dialogs.open({
    title: seasons.current!.settings.title,
    wide: true,
    render() {
      const all = screens();
      const [, render] = all[page] ?? [];
      return (
        render &&
        html`<div class="screen" ${ref(content)}>
          <div class="pager">
            ${all.map(
              ([name], index) =>
                html`<button
                  aria-current=${index === page}
                  ${ref(index === page ? keepInView : undefined)}
                  @click=${() => turn(index - page)}
                >
                  ${name}
                </button>`,
            )}
            ${when(tables.length > 1, () => button(`${chosen[0]} ▾`, pickTable, 'counted'))}
            ${when(typed.value, () => html`<b>#${typed.value}</b>`)}
          </div>
          ${render()}
          <p>
            <small>${summaryText(locale, statistics())}</small>
            <small class="extra key-help">${t('keys')}</small>
          </p>
        </div>`
      );
    },
    handleKey(event) {
      const key = keyOf(event);
      const { standings } = statistics();
      if (typed.handleKey(key, standings.length, (index) => openPlayerPage(ui, standings[index], chosen[1])))
        ui.requestUpdate();
      else if (goesOn(event)) {
        if (!scrollOn(content)) turn(1);
      } else if (key === 'ArrowRight') turn(1);
      else if (key === 'Backspace' || key === 'ArrowLeft') turn(-1);
      else if (key === '*') pickTable();
      else if (key === 'n') dialogs.close();
      else return false;
      return true;
    },
  });
}
