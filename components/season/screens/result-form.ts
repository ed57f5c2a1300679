// Keying in a result, and correcting one.
import { dayOf } from '../../../core/season/context.ts';
import { addGames } from '../../../core/season/edits/games.ts';
import { peopleOf, personById } from '../../../core/season/people.ts';
import { correctResult, gameFromResult, resultOf } from '../../../core/season/edits/result.ts';
import { readVisits, writeVisits } from '../../../core/import/results/visit-text.ts';
import type { Game, Result } from '../../../core/season/types.ts';
import { tableMessages } from '../tables/messages/index.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { numberOf, openForm, type Field, type Values } from '../forms/form.ts';
import { seasonMessages } from '../messages/index.ts';
import { personOptions } from './players.view.ts';
import { contextNow } from '../store/clock.ts';
import type { SeasonContext } from './context.ts';

/** In the order of the printed score sheet. */
function fieldsOf(ui: SeasonContext, result: Result): Field[] {
  const t = seasonMessages(ui.locale);
  const season = ui.seasons.current!;
  const playing = [...result.winner, ...result.loser].map((id) => personById(season, id));
  const options = personOptions(
    peopleOf(season).filter((person) => !person.removed || playing.includes(person)),
  );
  const side = (role: 'winner' | 'loser'): Field[] =>
    result[role].map((id, index) => ({
      name: role + (index || ''),
      label: t(role),
      value: personById(season, id)?.id,
      options,
    }));
  const figure = (
    name: 'darts' | 'checkout' | `${'winner' | 'loser'}${'High' | 'Left'}`,
    label: string,
  ): Field => ({
    name,
    label,
    value: result[name],
    type: 'numeric',
  });
  const visits = (role: 'winner' | 'loser'): Field => ({
    name: `${role}Visits`,
    label: `${t('visits')} (${t(role)})`,
    value: writeVisits(result[`${role}Visits`] ?? []),
  });
  const roles = (['winner', 'loser'] as const).map((role) => [role, t(role)] as const);
  const toldByVisits = [
    figure('checkout', t('checkout')),
    figure('winnerHigh', `Hi-Sc (${t('winner')})`),
    figure('loserHigh', `Hi-Sc (${t('loser')})`),
    figure('loserLeft', `${t('left')} (${t('loser')})`),
  ];
  return [
    {
      name: 'played',
      label: tableMessages(ui.locale)('date'),
      value: dayOf(result.played!),
      type: 'date',
    },
    ...side('winner'),
    ...side('loser'),
    figure('darts', t('darts')),
    ...(result.winnerVisits && result.loserVisits ? [] : toldByVisits),
    { name: 'first', label: t('first'), value: result.first, options: roles },
    {
      name: 'dud',
      label: t('dud'),
      value: result.dud ? 'yes' : '',
      options: [['yes', sharedMessages(ui.locale)('yes')]],
    },
    visits('winner'),
    visits('loser'),
  ];
}

function resultFrom(values: Values, before: Result): Result {
  const side = (role: string): string[] => [values[role], values[`${role}1`]].filter(Boolean);
  return {
    // The form asks only for the day, so the time stays unless that changes.
    played: values.played === dayOf(before.played!) ? before.played : values.played,
    winner: side('winner'),
    loser: side('loser'),
    darts: numberOf(values.darts),
    checkout: numberOf(values.checkout),
    winnerHigh: numberOf(values.winnerHigh),
    loserHigh: numberOf(values.loserHigh),
    loserLeft: numberOf(values.loserLeft),
    winnerLeft: values.dud ? before.winnerLeft : undefined,
    first: (values.first || undefined) as Result['first'],
    dud: !!values.dud,
    winnerVisits: readVisits(values.winnerVisits),
    loserVisits: readVisits(values.loserVisits),
  };
}

/** Corrects the game, or without one adds a result. */
export function openResultForm(ui: SeasonContext, game?: Game): void {
  const t = seasonMessages(ui.locale);
  const before = game ? resultOf(game) : { played: contextNow().now, winner: [''], loser: [''] };
  openForm(ui, game ? t('correct') : t('addResult'), fieldsOf(ui, before), (values) =>
    ui.seasons.edit((season, context) => {
      const result = resultFrom(values, before);
      return game
        ? correctResult(season, game.id, result, context)
        : addGames(season, [gameFromResult(season, result)], context);
    }),
  );
}
