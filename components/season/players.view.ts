import { html } from 'lit';
import { activePeople, cleanName, peopleOf } from '../../core/season/people.ts';
import {
  addPlayers,
  assignPlayer,
  joinPlayers,
  removePlayer,
  renamePlayer,
  restorePlayer,
  separatePlayers,
} from '../../core/season/edits/players.ts';
import type { Person } from '../../core/season/types.ts';
import { confirmDelete } from './forms/confirm-delete.ts';
import { joinFacts } from './describe.ts';
import { openForm } from './forms/form.ts';
import { closing, openMenu, type MenuItem } from './forms/menu.ts';
import { seasonMessages } from './messages/index.ts';
import { openPlayerPage } from './player-page.view.ts';
import type { Edit, SeasonHost } from './season-store.ts';

export const namesOf = (typed: string): string[] => typed.split(',').filter(cleanName);

export const personOptions = (people: readonly Person[]): [string, string][] =>
  people.map(({ id, name }) => [id, name]);

export function openAddPlayers(host: SeasonHost): void {
  const t = seasonMessages(host.locale);
  openForm(host, t('addPlayers'), [{ name: 'names', label: t('names') }], ({ names }) =>
    host.seasons.edit((season, context) => addPlayers(season, namesOf(names), context)),
  );
}

function openPlayer(host: SeasonHost, person: Person): void {
  const t = seasonMessages(host.locale);
  const { seasons } = host;
  const { id, name, records, removed } = person;
  // Each change leaves this menu, whose title and items it would put out of date.
  const editing = (edit: Edit): (() => unknown) => closing(host, () => seasons.edit(edit));
  const details = (['name', 'team', 'division'] as const).map((field) => ({
    name: field,
    label: t(field),
    value: person[field],
  }));
  const openDetails = (): void =>
    openForm(host, name, details, (values) =>
      seasons.edit((season, context) => {
        const renamed = values.name === name ? season : renamePlayer(season, id, values.name, context);
        return assignPlayer(renamed, id, values, context);
      }),
    );
  const others = personOptions(activePeople(seasons.current!).filter((other) => other.id !== id));
  const openJoin = (): void =>
    openForm(host, name, [{ name: 'kept', label: t('join'), options: others }], ({ kept }) =>
      seasons.edit((season, context) => joinPlayers(season, kept || id, id, context)),
    );
  const remove = (): void =>
    confirmDelete(
      host,
      name,
      () => seasons.edit((season, context) => removePlayer(season, id, context)),
      t('winsKept'),
    );

  const items: MenuItem[] = removed
    ? [[t('restore'), editing((season, context) => restorePlayer(season, id, context))]]
    : [
        [details.map(({ label }) => label).join(', '), closing(host, openDetails)],
        [t('statistics'), () => openPlayerPage(host, person)],
        [t('join'), closing(host, openJoin)],
        ...records
          .slice(1)
          .map((record): MenuItem => [
            t('separate', { name: record.name }),
            editing((season, context) => separatePlayers(season, record.id, id, context)),
          ]),
        [t('delete'), closing(host, remove)],
      ];
  openMenu(host, name, () => items);
}

export function openPlayers(host: SeasonHost): void {
  const t = seasonMessages(host.locale);
  const itemOf = (person: Person): MenuItem => [
    html`${person.name}
      <small>${joinFacts(person.team, person.division, person.removed && t('removed'))}</small>`,
    () => openPlayer(host, person),
  ];
  openMenu(host, t('players'), () => {
    const people = peopleOf(host.seasons.current!).toSorted((a, b) => +a.removed - +b.removed);
    return [[t('addPlayers'), () => openAddPlayers(host)], ...people.map(itemOf)];
  });
}
