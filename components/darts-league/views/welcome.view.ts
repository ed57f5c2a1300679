// The three ways in, and the leagues that this browser has already.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { sampleLeague } from '../../../core/league/sample.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import { activePeople } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { button, icon } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { printedIn } from '../print-language.ts';
import { item, items, panel } from './parts.view.ts';

/** A ring of twenty beds is a dashed circle. */
const ring = (radius: number, width: number, dark: string, light: string): TemplateResult =>
  svg`<circle r=${radius} stroke-width=${width} stroke=${light} />
    <circle r=${radius} stroke-width=${width} stroke=${dark} pathLength="20" stroke-dasharray="1"/>`;

const board = html`<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <circle r="49" fill="#0c1512" />
  <g fill="none" transform="rotate(-99)">
    ${ring(21, 42, '#1c1a17', '#eadfc3')}${ring(40, 4, '#b5352a', '#2b7a4b')}${ring(25, 4, '#b5352a', '#2b7a4b')}
  </g>
  <circle r="5" fill="#2b7a4b" />
  <circle r="2.2" fill="#b5352a" />
</svg>`;

export function welcomeView(
  desk: DeskContext,
  { openFiles, startOver }: { openFiles(): void; startOver(): void },
): TemplateResult {
  const t = messages(desk.locale);
  const stored = [...desk.seasons.all];
  const open = (key: string): void => {
    desk.seasons.select(key);
    startOver();
  };
  const trySample = (): unknown => {
    const [key] = stored.find(([, season]) => season.settings.madeUp && season.fixtures) ?? [];
    return key ? open(key) : desk.add(printedIn(desk.locale, sampleLeague(desk.today)));
  };
  const way = (
    name: 'trySample' | 'startLeague' | 'openFile',
    path: string,
    run: () => unknown,
  ): TemplateResult =>
    html`<div>
      ${icon(path)}<button aria-describedby=${name} @click=${run}>${t(name)}</button>
      <span id=${name}>${t(`${name}Hint`)}</span>
    </div>`;
  const league = ([key, season]: [string, Season]): TemplateResult =>
    item(
      button(season.settings.title, () => open(key), 'link'),
      html`<small
        >${joinFacts(t('teamCount', { count: teamsOf(season).length }), t('playerCount', { count: activePeople(season).length }))}</small
      >`,
    );
  return html`<div class="welcome">
    <div class="chalkboard sign">
      ${board}
      <div>
        <h2>${t('welcome')}</h2>
        <p>${t('welcomeHint')}</p>
      </div>
    </div>
    <div class="ways">
      ${way('trySample', 'M7 4v16l13-8z', trySample)}
      ${way('startLeague', 'M12 5v14M5 12h14', () => desk.go({ screen: 'setup' }))}
      ${way('openFile', 'M12 4v11m-4-4 4 4 4-4M4 16v4h16v-4', openFiles)}
    </div>
    ${stored.length ? panel(t('inThisBrowser'), items(stored.map(league))) : nothing}
  </div>`;
}

/** The way on from the sample. */
export function sampleReminder(desk: DeskContext): TemplateResult {
  const t = messages(desk.locale);
  return html`<div class="reminder is-short">
    <span>${t('madeUp')}</span>${button(t('startLeague'), () => desk.go({ screen: 'setup' }))}
  </div>`;
}
