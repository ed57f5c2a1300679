// The desk around its screens: the league's name, the tabs, and the last change.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { fixtureById } from '../../../core/league/fixture-list.ts';
import { teamById } from '../../../core/league/teams.ts';
import { personById } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { icon, iconButton } from '../../shared/controls.ts';
import { TABS, type DeskContext, type Place, type Tab } from '../context.ts';
import type { Disk } from '../controllers/disk.ts';
import type { Drafts } from '../controllers/drafts.ts';
import type { Navigation } from '../controllers/navigation.ts';
import { messages } from '../messages/index.ts';
import { papersView } from '../papers/papers.view.ts';
import type { Session } from '../session.ts';
import type { Step } from '../stored.ts';
import { bookView } from './book.view.ts';
import { cardView } from './card.view.ts';
import { cupsView } from './cups.view.ts';
import { fixturesScreen } from './fixtures.view.ts';
import { openHistory } from './history.view.ts';
import { keepingPanel, keepingReminder } from './keeping.view.ts';
import { leadersView } from './leaders.view.ts';
import { playerView } from './player.view.ts';
import { setupView } from './setup.view.ts';
import { teamView } from './team.view.ts';
import { teamsView } from './teams.view.ts';
import { weekView } from './week.view.ts';
import { sampleReminder, welcomeView } from './welcome.view.ts';

export interface Parts {
  session: Session;
  navigation: Navigation;
  drafts: Drafts;
  disk: Disk;
  turn(step: Step): unknown;
  openFiles(): void;
}

const ICONS: Record<Tab, string> = {
  week: 'M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12h.01',
  fixtures: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  teams: 'M9 5a3 3 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5.5a3 3 0 0 1 0 5.5M18 15c2 1 3 3 3 5',
  leaders: 'M3 20v-7h6M9 20V5h6v15M15 10h6v10H3',
  cups: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 4 5M17 6h3c0 3-1 5-4 5M12 14v6M8 20h8',
  papers: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
};
const BACK = 'm15 6-6 6 6 6';
const REDO = 'm15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3';
const HISTORY = 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2';

/** `undefined` for what an undo, or another tab, has taken away. */
function screenView(desk: DeskContext, season: Season, place: Place, parts: Parts): unknown {
  const { navigation, session, drafts, disk } = parts;
  switch (place.screen) {
    case 'card': {
      const fixture = fixtureById(season, place.id);
      return fixture?.removed
        ? undefined
        : fixture && cardView(desk, season, fixture, { drafts, back: () => navigation.back() });
    }
    case 'team': {
      const team = teamById(season, place.id);
      return team?.removed ? undefined : team && teamView(desk, season, team);
    }
    case 'player': {
      const person = personById(season, place.id);
      return person && playerView(desk, season, person);
    }
    case 'fixtures':
      return fixturesScreen(desk, season, navigation);
    case 'teams':
      return teamsView(desk, season);
    case 'leaders':
      return leadersView(desk, season, navigation);
    case 'cups':
      return cupsView(desk, season, navigation);
    case 'papers':
      return papersView(desk);
    case 'book':
      return bookView(desk, season, {
        keeping: keepingPanel(desk, disk, parts.openFiles),
        steps: session.steps,
        turn: parts.turn,
        async remove() {
          drafts.discardAll();
          navigation.go({ screen: 'welcome' });
          await Promise.all([disk.stop(), session.remove()]);
        },
      });
    default:
      return html`${keepingReminder(desk, season, disk, session.needsDownload, true)}${season.settings.madeUp ? sampleReminder(desk) : nothing}${weekView(desk, season)}`;
  }
}

function tabsView(desk: DeskContext, { navigation }: Parts): TemplateResult {
  const t = messages(desk.locale);
  const tab = (screen: Tab): TemplateResult =>
    html`<button
      data-tab=${screen}
      aria-current=${screen === navigation.root ? 'page' : 'false'}
      @click=${() => desk.go({ screen })}
    >
      ${icon(ICONS[screen])}<span>${t(screen)}</span>
    </button>`;
  return html`<nav aria-label=${t('desk')}>${TABS.map(tab)}</nav>`;
}

function lastChangeView(desk: DeskContext, { session, turn }: Parts): unknown {
  const t = messages(desk.locale);
  const { stepToUndo, stepToRedo } = session;
  if (!session.steps.length) return nothing;
  return html`<div class="last-change">
    <span>${stepToRedo ? t('undone', { label: stepToRedo.label }) : stepToUndo?.label}</span>
    <button ?disabled=${!stepToUndo} @click=${() => turn(stepToUndo!)}>${t('undo')}</button>
    ${stepToRedo && iconButton(t('redo'), REDO, () => turn(stepToRedo))}
    ${iconButton(t('history'), HISTORY, () => openHistory(desk, () => session.steps, turn))}
  </div>`;
}

export function deskView(desk: DeskContext, parts: Parts): unknown {
  const t = messages(desk.locale);
  const { navigation, disk, session } = parts;
  const { place } = navigation;
  const season = desk.seasons.current;
  const back = html`<button class="plain back" part="back" @click=${() => navigation.back()}>
    ${icon(BACK)}${t('back')}
  </button>`;
  const page = (content: unknown): unknown =>
    keyed(place, html`<div class="page" tabindex="-1"><div class="sheet">${content}</div></div>`);
  if (place.screen === 'setup') return page(html`${back}${setupView(desk)}`);
  if (!season || place.screen === 'welcome')
    return page(welcomeView(desk, { openFiles: parts.openFiles, startOver: () => navigation.startOver() }));
  return html`<div class="scroller">
      <div class="side">
        <h2>${season.settings.title}</h2>
        ${tabsView(desk, parts)}
      </div>
      ${page(
        html`${place.screen === 'week' || place.screen === 'book' ? nothing : keepingReminder(desk, season, disk, session.needsDownload, false)}
        ${'id' in place ? back : nothing}
        ${screenView(desk, season, place, parts) ?? html`<p>${t('gone')}</p>`}`,
      )}
    </div>
    ${lastChangeView(desk, parts)}`;
}
