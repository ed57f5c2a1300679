import { html } from 'lit';
import { formatName } from '../../core/season/statistics/notation.ts';
import { divisionsOf, otherTables } from '../../core/season/statistics/tables.ts';
import type { Statistics, StatisticsOptions } from '../../core/season/statistics/types.ts';
import { summaryText } from './tables/tables.view.ts';
import { button, iconButton } from '../shared/controls.ts';
import { keyOf } from './forms/keypad.ts';
import { closing, openMenu } from './forms/menu.ts';
import { seasonMessages } from './messages/index.ts';
import { dialogBody, goesOn, scrollOn } from './forms/paging.ts';
import { openPlayerPage } from './player-page.view.ts';
import { screensOf, type Screen } from './screens.ts';
import type { SeasonHost } from './season-store.ts';
import { TypedNumber } from './forms/typed-number.ts';

/** What can be counted: the season's own format, each of its divisions, and each other format played. */
function tablesOf({ seasons, locale }: SeasonHost): [string, StatisticsOptions][] {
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
export function openStatistics(host: SeasonHost): void {
  const { seasons, dialogs, locale } = host;
  const t = seasonMessages(locale);
  const tables = tablesOf(host);
  const typed = new TypedNumber();
  let [chosen] = tables;
  let page = 0;
  const statistics = (): Statistics => seasons.statisticsFor(chosen[1])!;
  const screens = (): Screen[] => screensOf(host, statistics(), chosen[1]);

  function turn(step: number): void {
    page += step;
    dialogBody(host).scrollTo(0, 0);
    if (screens()[page]) host.announce(screens()[page][0]);
    else dialogs.close();
  }

  const pickFrom = (choices: [string, unknown][], pick: (index: number) => unknown): void =>
    openMenu(host, t('statistics'), () =>
      choices.map(([label], index) => [label, closing(host, () => pick(index))]),
    );

  const pickTable = (): void =>
    pickFrom(tables, (index) => {
      chosen = tables[index];
      page = Math.min(page, screens().length - 1);
    });

  dialogs.open({
    title: seasons.current!.settings.title,
    wide: true,
    render() {
      const all = screens();
      const [title, render] = all[page] ?? [];
      return (
        render &&
        html`<div class="screen">
          <div class="pager">
            ${iconButton(t('back'), 'm15 5-7 7 7 7', () => turn(-1))}
            ${button(html`${title} <small>${page + 1}/${all.length}</small>`, () => pickFrom(all, (index) => (page = index)), 'plain heading')}
            ${tables[1] && button(`∗ ${chosen[0]}`, pickTable)}
            ${typed.value ? html`<b>#${typed.value}</b>` : ''}
            ${iconButton(t('next'), 'm9 5 7 7-7 7', () => turn(1))}
          </div>
          ${render()}
          <p>
            <small>${summaryText(locale, statistics())}</small>
            <small class="extra">${t('keys')}</small>
          </p>
        </div>`
      );
    },
    handleKey(event) {
      const key = keyOf(event);
      const { standings } = statistics();
      if (
        typed.handleKey(key, standings.length, (index) => openPlayerPage(host, standings[index], chosen[1]))
      )
        host.requestUpdate();
      else if (goesOn(event)) {
        if (!scrollOn(host)) turn(1);
      } else if (key === 'ArrowRight') turn(1);
      else if (key === 'Backspace' || key === 'ArrowLeft') turn(-1);
      else if (key === '*') pickTable();
      else if (key === 'n') dialogs.close();
      else return false;
      return true;
    },
  });
}
