// Every team by division, the venues, and the players who have no team.
import { html, nothing, type TemplateResult } from 'lit';
import { groupBy } from '../../../core/group-by.ts';
import { cardOfDivision } from '../../../core/league/cards.ts';
import { withdrawnTeams } from '../../../core/league/table.ts';
import {
  divisionOf,
  divisionsOf,
  teamOfPlayer,
  teamsOf,
  venueOf,
  venuesOf,
} from '../../../core/league/teams.ts';
import type { Division, Team, Venue } from '../../../core/league/types.ts';
import { activePeople } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { askDivision, askTeam, askVenue } from '../dialogs/teams.view.ts';
import { importButtons } from '../importing/ways-in.ts';
import { messages } from '../messages/index.ts';
import { cardName } from '../words.ts';
import { heading, item, items, link, panel } from './parts.view.ts';

export function teamsView(desk: DeskContext, season: Season): TemplateResult {
  const t = messages(desk.locale);
  const people = activePeople(season);
  const rosters = groupBy(people, ({ id }) => teamOfPlayer(season, id));
  const byDivision = groupBy(teamsOf(season), (team) => divisionOf(season, team));
  const withdrawn = withdrawnTeams(season);

  const teamRow = (team: Team): TemplateResult => {
    const size = t('playerCount', { count: rosters.get(team)?.length ?? 0 });
    const facts = joinFacts(withdrawn.has(team.id) && t('withdrawn'), venueOf(season, team)?.name, size);
    return item(link(desk, team.name, { screen: 'team', id: team.id }), html`<small>${facts}</small>`);
  };
  const divisionPanel = (division: Division): TemplateResult => {
    const card = cardOfDivision(season, division);
    const facts = joinFacts(
      card ? cardName(desk.locale, card) : t('noCard'),
      division.promoted && t('goUp', { count: division.promoted }),
      division.relegated && t('goDown', { count: division.relegated }),
    );
    const settings = item(
      html`<small>${facts}</small>`,
      button(t('change'), () => askDivision(desk, division)),
    );
    return panel(division.name, items([...(byDivision.get(division) ?? []).map(teamRow), settings]));
  };
  const venueRow = (venue: Venue): TemplateResult =>
    item(
      button(venue.name, () => askVenue(desk, venue), 'link'),
      html`<small>${t('boardCount', { count: venue.boards ?? 1 })}</small>`,
    );
  const listed = (title: string, rows: unknown[] = []): unknown =>
    rows.length ? panel(title, items(rows)) : nothing;

  const actions = html`${importButtons(desk)}${button(t('addTeam'), () => askTeam(desk), 'primary')}`;
  const counts = joinFacts(
    t('teamCount', { count: teamsOf(season).length }),
    t('playerCount', { count: people.length }),
  );
  return html`${heading(t('teams'), actions, counts)}
    <div class="panels">
      ${divisionsOf(season).map(divisionPanel)}
      ${listed(t(divisionsOf(season).length ? 'noDivision' : 'teams'), byDivision.get(undefined)?.map(teamRow))}
      ${listed(t('venues'), venuesOf(season).map(venueRow))}
      ${listed(
        t('noTeam'),
        rosters.get(undefined)?.map(({ id, name }) => item(link(desk, name, { screen: 'player', id }))),
      )}
    </div>`;
}
