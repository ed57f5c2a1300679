// Choosing what to play: a fixture, a cup tie, or two teams and a card.
import { html } from 'lit';
import { cardsOf, READY_CARDS } from '../../../core/league/cards.ts';
import { cupsOf, readyTies } from '../../../core/league/cups/view.ts';
import type { NewFixture } from '../../../core/league/edits/fixtures.ts';
import { addTeams } from '../../../core/league/edits/teams.ts';
import { arrangeFixture, meetingOf } from '../../../core/league/night/edits.ts';
import { fixtureResults, isOpen, type FixtureResult } from '../../../core/league/results.ts';
import { findTeam, teamName, teamsOf } from '../../../core/league/teams.ts';
import { addDays, dayOf } from '../../../core/season/context.ts';
import { addPlayers, assignPlayer } from '../../../core/season/edits/players.ts';
import { findPerson } from '../../../core/season/people.ts';
import type { EditContext, Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { openForm } from '../../season/forms/form.ts';
import { closing, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import { contextNow, type SeasonContext } from '../../season/index.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { namesOf } from '../../season/screens/players.view.ts';
import { leagueTableMessages } from '../../season/tables/league/messages/index.ts';
import { formatDay } from '../../season/tables/tables.view.ts';
import { nightMessages } from './messages/index.ts';
import { scoreText } from './wording.ts';

interface Choices {
  openFixture(id: string): void;
  playTie(id: string): void;
}

const READY_CARD_NAMES = ['british', 'britishTeam', 'american'] as const;

/** Gives the fixture the card that the user picks. */
export function askCard(ui: SeasonContext, fixture: NewFixture, then: () => void): void {
  const t = nightMessages(ui.locale);
  openMenu(ui, t('whichCard'), () =>
    cardsOf(ui.seasons.current!).map((card, index) => [
      html`${READY_CARDS.includes(card) ? t(READY_CARD_NAMES[index]) : card.name}
        <small>${t('lineCount', { count: card.lines.length })}</small>`,
      closing(ui, () => {
        ui.seasons.editAtOnce((season, context) => arrangeFixture(season, fixture, card.id, context));
        then();
      }),
    ]),
  );
}

/** Someone of that name who is already in the season joins the team. */
function withTeam(before: Season, team: string, names: string[], context: EditContext): Season {
  return names.reduce(
    (season, name) => {
      const known = findPerson(season, name);
      return known && !known.removed
        ? assignPlayer(season, known.id, { team }, context)
        : addPlayers(season, [{ name, team }], context);
    },
    findTeam(before, team) ? before : addTeams(before, [{ name: team }], context),
  );
}

function askTeam(ui: SeasonContext): void {
  const t = seasonMessages(ui.locale);
  const fields = [
    { name: 'team', label: t('team') },
    { name: 'names', label: t('names') },
  ];
  openForm(ui, nightMessages(ui.locale)('addTeam'), fields, ({ team, names }) => {
    if (!ui.seasons.current) void ui.seasons.open(`${t('season')} ${new Date().getFullYear()}`);
    ui.seasons.editAtOnce((season, context) => withTeam(season, team, namesOf(names), context));
  });
}

function askTeams(ui: SeasonContext, { openFixture }: Choices): void {
  const t = nightMessages(ui.locale);
  const ask = (title: string, pick: (team: string) => void, taken?: string): void =>
    openMenu(ui, title, () => [
      ...(ui.seasons.current ? teamsOf(ui.seasons.current) : [])
        .filter(({ id }) => id !== taken)
        .map(({ id, name }): MenuItem => [name, closing(ui, () => pick(id))]),
      [t('addTeam'), () => askTeam(ui)],
    ]);
  function meet(home: string, away: string): void {
    const fixture = meetingOf(ui.seasons.current!, { home, away }, contextNow());
    // A fixture that the league has drawn is played on the league's card.
    if ('seq' in fixture) openFixture(fixture.id);
    else askCard(ui, fixture, () => openFixture(fixture.id));
  }
  ask(t('homeTeam'), (home) => ask(t('awayTeam'), (away) => meet(home, away), home));
}

/** Those of today, those under way, and yesterday's, for a night that runs past midnight. */
function isTonight({ date, status }: FixtureResult): boolean {
  const today = dayOf(contextNow().now);
  return date === today || status === 'started' || (status === 'due' && date === addDays(today, -1));
}

export function openPicker(ui: SeasonContext, choices: Choices): void {
  const { locale, seasons } = ui;
  const [t, league] = [nightMessages(locale), leagueTableMessages(locale)];
  const label = (names: unknown[], ...facts: unknown[]): unknown =>
    html`${names.join(` ${league('versus')} `)} <small>${joinFacts(...facts)}</small>`;

  openMenu(ui, t('matchNight'), () => {
    const season = seasons.current;
    const twoTeams: MenuItem = [t('twoTeams'), () => askTeams(ui, choices)];
    if (!season) return [twoTeams];
    const fixtureItem = ({ fixture, date, status, score }: FixtureResult): MenuItem => [
      label(
        [fixture.home, fixture.away].map((team) => teamName(season, team)),
        date ? formatDay(locale, date) : league('noDate'),
        score ? scoreText(locale, score) : status === 'started' && t('underWay'),
      ),
      () => choices.openFixture(fixture.id),
    ];
    const ties = readyTies(season).map(({ id, cupId, sides, status }): MenuItem => [
      label(
        sides.map((side) => side!.name),
        cupsOf(season).find((cup) => cup.id === cupId)!.name,
        status === 'started' && t('underWay'),
      ),
      () => choices.playTie(id),
    ]);
    const group = (title: string, items: MenuItem[]): MenuItem | false =>
      items.length > 0 && [
        html`${title} <small>${items.length}</small>`,
        () => openMenu(ui, title, () => items),
      ];
    const all = fixtureResults(season);
    return [
      ...all.filter(isTonight).map(fixtureItem),
      group(t('toPlay'), all.filter(isOpen).map(fixtureItem)),
      group(t('cupTies'), ties),
      twoTeams,
      group(
        t('played'),
        all
          .filter(({ status }) => status === 'played')
          .reverse()
          .map(fixtureItem),
      ),
    ];
  });
}
