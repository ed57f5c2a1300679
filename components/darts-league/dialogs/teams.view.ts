// Teams, and the divisions and venues that they name.
import {
  addTeams,
  changeDivision,
  changeTeam,
  changeVenue,
  rankDivisions,
  removePlace,
} from '../../../core/league/edits/teams.ts';
import { namesNear } from '../../../core/league/near-names.ts';
import {
  divisionOf,
  divisionsOf,
  findNamed,
  teamsOf,
  venueOf,
  venuesOf,
  type Named,
} from '../../../core/league/teams.ts';
import type { TypedTeam } from '../../../core/league/typed-teams.ts';
import type { Division, Team, Venue } from '../../../core/league/types.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { ask, numberIn, type Option } from './form.view.ts';
import { changeNow } from './menu.view.ts';
import { cardField } from './rules.view.ts';

/** Questions a new name that may be a slip for one that is known. */
function slipDoubts(locale: string, name: string | undefined, known: readonly Named[]): string[] {
  const [other] = name?.trim() && !findNamed(known, name) ? namesNear(name, known) : [];
  return other ? [messages(locale)('nearName', { name: name!, other })] : [];
}

/** Of a whole list, each name held against those before it. */
export const listDoubts = (locale: string, teams: readonly TypedTeam[]): string[] =>
  (['name', 'venue', 'division'] as const).flatMap((column) => {
    const names = [...new Set(teams.flatMap((team) => team[column] || []))];
    const known = names.map((name) => ({ id: name, seq: 0, name }));
    return names.flatMap((name, index) => slipDoubts(locale, name, known.slice(0, index)));
  });

/** Without a team, it adds one. */
export function askTeam(desk: DeskContext, team?: Team): void {
  const { locale } = desk;
  const [t, season] = [messages(locale), desk.seasons.current!];
  const [venues, divisions] = [venuesOf(season), divisionsOf(season)];
  const namesOf = (records: Named[]): string[] => records.map(({ name }) => name);
  ask(desk, team?.name ?? t('addTeam'), {
    fields: [
      { name: 'name', label: t('name'), value: team?.name },
      { name: 'venue', label: t('venue'), value: venueOf(season, team)?.name, suggestions: namesOf(venues) },
      {
        name: 'division',
        label: t('division'),
        value: divisionOf(season, team)?.name,
        suggestions: namesOf(divisions),
      },
    ],
    doubts: ({ name, venue, division }) => [
      ...(team ? [] : slipDoubts(locale, name, teamsOf(season))),
      ...slipDoubts(locale, venue, venues),
      ...slipDoubts(locale, division, divisions),
    ],
    save: ({ name, venue, division }) =>
      desk.change(t(team ? 'didChange' : 'didAdd', { name }), (now, context) =>
        team
          ? changeTeam(now, team.id, { name, venue, division }, context)
          : addTeams(now, [{ name, venue, division }], context),
      ),
  });
}

/** Offered only while no team is in it. */
function removeButton(desk: DeskContext, list: 'divisions' | 'venues', { id, name }: Named): unknown {
  const t = messages(desk.locale);
  const isUsed = teamsOf(desk.seasons.current!).some(
    (team) => id === (list === 'venues' ? team.venue : team.division),
  );
  const remove = (): Promise<void> => {
    desk.dialogs.close();
    return changeNow(desk, t('didRemove', { name }), (now, context) => removePlace(now, list, id, context));
  };
  return isUsed ? undefined : button(t('remove'), remove);
}

export function askVenue(desk: DeskContext, venue: Venue): void {
  const t = messages(desk.locale);
  ask(desk, venue.name, {
    fields: [
      { name: 'name', label: t('name'), value: venue.name },
      { name: 'boards', label: t('boards'), type: 'number', value: venue.boards ?? 1 },
    ],
    below: removeButton(desk, 'venues', venue),
    save: ({ name, boards }) =>
      desk.change(t('didChange', { name }), (now, context) =>
        changeVenue(now, venue.id, { name, boards: numberIn(boards, 1) }, context),
      ),
  });
}

export function askDivision(desk: DeskContext, division: Division): void {
  const [t, season] = [messages(desk.locale), desk.seasons.current!];
  const ids = divisionsOf(season).map(({ id }) => id);
  const rank = ids.indexOf(division.id);
  ask(desk, division.name, {
    fields: [
      { name: 'name', label: t('name'), value: division.name },
      { ...cardField(desk.locale, season, t('leaguesCard')), value: division.card ?? '' },
      {
        name: 'rank',
        label: t('rank'),
        value: rank,
        options: ids.map((_, index): Option => [`${index}`, `${index + 1}`]),
      },
      { name: 'promoted', label: t('promoted'), type: 'number', value: division.promoted },
      { name: 'relegated', label: t('relegated'), type: 'number', value: division.relegated },
    ],
    below: removeButton(desk, 'divisions', division),
    save: (values) =>
      desk.change(t('didChange', { name: values.name }), (now, context) => {
        const [promoted, relegated] = [values.promoted, values.relegated].map((count) => numberIn(count, 0));
        const changes = { name: values.name, card: values.card || null, promoted, relegated };
        const changed = changeDivision(now, division.id, changes, context);
        const order = ids.toSpliced(rank, 1).toSpliced(Number(values.rank), 0, division.id);
        return Number(values.rank) === rank ? changed : rankDivisions(changed, order, context);
      }),
  });
}
