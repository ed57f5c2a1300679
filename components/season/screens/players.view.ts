import { html } from 'lit';
import { activePeople, cleanName, peopleOf } from '../../../core/season/people.ts';
import {
  addPlayers,
  assignPlayer,
  joinPlayers,
  removePlayer,
  renamePlayer,
  restorePlayer,
  separatePlayers,
} from '../../../core/season/edits/players.ts';
import type { Person } from '../../../core/season/types.ts';
import { confirmDelete } from '../forms/confirm-delete.ts';
import { joinFacts } from '../describe.ts';
import { openForm } from '../forms/form.ts';
import { closing, openMenu, type MenuItem } from '../forms/menu.ts';
import { seasonMessages } from '../messages/index.ts';
import { openPlayerPage } from './player-page.view.ts';
import type { Edit } from '../store/season-store.ts';
import type { SeasonContext } from './context.ts';

export const namesOf = (typed: string): string[] => typed.split(',').filter(cleanName);

export const personOptions = (people: readonly Person[]): [string, string][] =>
  people.map(({ id, name }) => [id, name]);

export function openAddPlayers(ui: SeasonContext): void {
  const t = seasonMessages(ui.locale);
  openForm(ui, t('addPlayers'), [{ name: 'names', label: t('names') }], ({ names }) =>
    ui.seasons.editAtOnce((season, context) => addPlayers(season, namesOf(names), context)),
  );
}

function openPlayer(ui: SeasonContext, person: Person): void {
  const t = seasonMessages(ui.locale);
  const { seasons } = ui;
  const { id, name, records, removed } = person;
  // Each change leaves this menu, whose title and items it would put out of date.
  const editing = (edit: Edit): (() => unknown) => closing(ui, () => seasons.editAtOnce(edit));
  const details = (['name', 'team', 'division'] as const).map((field) => ({
    name: field,
    label: t(field),
    value: person[field],
  }));
  const openDetails = (): void =>
    openForm(ui, name, details, (values) =>
      seasons.editAtOnce((season, context) => {
        const renamed = values.name === name ? season : renamePlayer(season, id, values.name, context);
        return assignPlayer(renamed, id, values, context);
      }),
    );
  const others = personOptions(activePeople(seasons.current!).filter((other) => other.id !== id));
  const openJoin = (): void =>
    openForm(ui, name, [{ name: 'kept', label: t('join'), options: others }], ({ kept }) =>
      seasons.editAtOnce((season, context) => joinPlayers(season, kept || id, id, context)),
    );
  const remove = (): void =>
    confirmDelete(
      ui,
      name,
      () => seasons.editAtOnce((season, context) => removePlayer(season, id, context)),
      t('winsKept'),
    );

  const items: MenuItem[] = removed
    ? [[t('restore'), editing((season, context) => restorePlayer(season, id, context))]]
    : [
        [details.map(({ label }) => label).join(', '), closing(ui, openDetails)],
        [t('statistics'), () => openPlayerPage(ui, person)],
        [t('join'), closing(ui, openJoin)],
        ...records
          .slice(1)
          .map((record): MenuItem => [
            t('separate', { name: record.name }),
            editing((season, context) => separatePlayers(season, record.id, id, context)),
          ]),
        [t('delete'), closing(ui, remove)],
      ];
  openMenu(ui, name, () => items);
}

export function openPlayers(ui: SeasonContext): void {
  const t = seasonMessages(ui.locale);
  const itemOf = (person: Person): MenuItem => [
    html`${person.name}
      <small>${joinFacts(person.team, person.division, person.removed && t('removed'))}</small>`,
    () => openPlayer(ui, person),
  ];
  openMenu(ui, t('players'), () => {
    const people = peopleOf(ui.seasons.current!).toSorted((a, b) => +a.removed - +b.removed);
    return [[t('addPlayers'), () => openAddPlayers(ui)], ...people.map(itemOf)];
  });
}
