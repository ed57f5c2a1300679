// Adding players, moving them, and correcting who they are.
import { isStandIn, teamOfPlayer, teamsOf } from '../../../core/league/teams.ts';
import type { Team } from '../../../core/league/types.ts';
import { Refusal } from '../../../core/refusal.ts';
import {
  addPlayers,
  assignPlayer,
  joinPlayers,
  markPlayer,
  renamePlayer,
} from '../../../core/season/edits/players.ts';
import { nearest } from '../../../core/season/likeness/suggest.ts';
import { activePeople, cleanName, findPerson } from '../../../core/season/people.ts';
import type { Person, Season } from '../../../core/season/types.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { ask, linesIn, type Option } from './form.view.ts';

const namesOf = (season: Season): string[] => activePeople(season).map(({ name }) => name);

/** Says whom a new name may be a slip for, if anyone. */
export function nearPlayerDoubt(locale: string, season: Season, name: string): string | undefined {
  const other = findPerson(season, name) ? undefined : nearest(name, namesOf(season));
  return other && messages(locale)('nearName', { name, other });
}

export function requirePlayerNamed(season: Season, name: string): Person {
  const person = findPerson(season, name);
  if (!person) throw new Refusal('noSuchPlayer', { value: cleanName(name) });
  return person;
}

export function askNewPlayers(desk: DeskContext, team?: Team): void {
  const t = messages(desk.locale);
  const namesIn = (text: string): string[] => linesIn(text).map(cleanName);
  ask(desk, t('addPlayers'), {
    fields: [{ name: 'names', label: t('names'), type: 'lines' }],
    doubts: ({ names }) =>
      namesIn(names).flatMap((name) => nearPlayerDoubt(desk.locale, desk.seasons.current!, name) ?? []),
    save({ names }) {
      const players = namesIn(names).map((name) => ({ name, team: team?.name }));
      if (!players.length) throw new Refusal('emptyName');
      const name =
        players.length > 3 ? t('playerCount', { count: players.length }) : namesIn(names).join(', ');
      return desk.change(t('didAdd', { name }), (now, context) => addPlayers(now, players, context));
    },
  });
}

export function askTransfer(desk: DeskContext, { id, name }: Person): void {
  const [t, season] = [messages(desk.locale), desk.seasons.current!];
  const teams = teamsOf(season).map((team): Option => [team.name, team.name]);
  ask(desk, t('transferOf', { name }), {
    fields: [
      {
        name: 'team',
        label: t('newTeam'),
        options: [['', t('noTeam')], ...teams],
        value: teamOfPlayer(season, id)?.name,
      },
      { name: 'from', label: t('from'), type: 'date', value: desk.today, hint: t('fromHint') },
    ],
    save: ({ team, from }) =>
      desk.change(t('didTransfer', { name, team: team || t('noTeam') }), (now, context) =>
        assignPlayer(now, id, { team, from: from || null }, context),
      ),
  });
}

export function askPlayer(desk: DeskContext, person: Person): void {
  const t = messages(desk.locale);
  ask(desk, person.name, {
    fields: [
      { name: 'name', label: t('name'), value: person.name },
      { name: 'labels', label: t('labels'), value: person.labels?.join(', '), hint: t('labelsHint') },
      { name: 'nobody', label: t('nobody'), type: 'tick', value: !!person.nobody, hint: t('nobodyHint') },
    ],
    doubts: ({ name, nobody }) => (isStandIn(name) && !nobody ? [t('standIn', { name })] : []),
    save: ({ name, labels, nobody }) =>
      desk.change(t('didChange', { name }), (now, context) => {
        const renamed = name === person.name ? now : renamePlayer(now, person.id, name, context);
        const marks = { labels: labels.split(',').filter(cleanName), nobody: !!nobody };
        return markPlayer(renamed, person.id, marks, context);
      }),
  });
}

export function askSamePerson(desk: DeskContext, { id, name }: Person): void {
  const t = messages(desk.locale);
  const suggestions = namesOf(desk.seasons.current!).filter((other) => other !== name);
  ask(desk, t('samePerson'), {
    fields: [{ name: 'other', label: t('name'), suggestions, hint: t('samePersonHint', { name }) }],
    save: ({ other }) =>
      desk.change(t('didJoin', { name, other }), (now, context) =>
        joinPlayers(now, id, requirePlayerNamed(now, other).id, context),
      ),
  });
}
