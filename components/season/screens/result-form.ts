// Keying in a result, and correcting one.
import { isCricket, type GameFormat } from '../../../core/darts/game-format.ts';
import { Refusal } from '../../../core/refusal.ts';
import { legFromCricket } from '../../../core/season/edits/cricket-result.ts';
import { dayOf } from '../../../core/season/context.ts';
import { addLegs } from '../../../core/season/edits/games.ts';
import { peopleOf, personById } from '../../../core/season/people.ts';
import { correctLeg, gameFromResult, resultOf } from '../../../core/season/edits/result.ts';
import { readVisits, writeVisits } from '../../../core/import/results/visit-text.ts';
import type { Game, LegRecord, NewLeg, Result, Season } from '../../../core/season/types.ts';
import { tableMessages } from '../tables/messages/index.ts';
import { formatDay } from '../tables/tables.view.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { numberOf, openForm, type Field, type Values } from '../forms/form.ts';
import { seasonMessages } from '../messages/index.ts';
import { personOptions } from './players.view.ts';
import { contextNow } from '../store/clock.ts';
import type { SeasonContext } from './context.ts';

type AnyResult = Omit<Result, 'format'> & { format: GameFormat; winnerMarks?: number; loserMarks?: number };

/** Twice the usual dart limit. A longer leg is more likely a slip of the finger. */
const MANY_DARTS = 198;

/** The form's field for each figure that cricket's checks name. */
const CRICKET_FIELDS: Record<string, string> = {
  cricketDarts: 'darts',
  marks: 'winnerMarks',
  bestMarks: 'winnerHigh',
};

/** In the order of the printed score sheet. */
function fieldsOf(ui: SeasonContext, result: AnyResult): Field[] {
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
    name: 'darts' | 'loserDarts' | 'checkout' | `${'winner' | 'loser'}${'High' | 'Left' | 'Marks'}`,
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
  const inCricket = isCricket(result.format);
  const highs = roles.map(([role, name]) => figure(`${role}High`, `${t('bestVisit')} (${name})`));
  const toldByVisits = inCricket
    ? [
        figure('loserDarts', `${t('darts')} (${t('loser')})`),
        ...roles.map(([role, name]) => figure(`${role}Marks`, `${t('marks')} (${name})`)),
        ...highs,
      ]
    : [figure('checkout', t('checkout')), ...highs, figure('loserLeft', `${t('left')} (${t('loser')})`)];
  const dud: Field = {
    name: 'dud',
    label: t('dud'),
    value: result.dud ? 'yes' : '',
    options: [['yes', sharedMessages(ui.locale)('yes')]],
  };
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
    ...(inCricket ? [] : [dud]),
    visits('winner'),
    visits('loser'),
  ];
}

function resultFrom(values: Values, before: AnyResult): AnyResult {
  const side = (role: 'winner' | 'loser'): string[] =>
    before[role].map((_, index) => values[role + (index || '')]).filter(Boolean);
  return {
    ...before,
    // The form asks only for the day, so the time stays unless that changes.
    played: values.played === dayOf(before.played!) ? before.played : values.played,
    winner: side('winner'),
    loser: side('loser'),
    darts: numberOf(values.darts),
    loserDarts: 'loserDarts' in values ? numberOf(values.loserDarts) : before.loserDarts,
    winnerMarks: numberOf(values.winnerMarks),
    loserMarks: numberOf(values.loserMarks),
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

function legFrom(season: Season, { format, ...result }: AnyResult): NewLeg {
  if (!isCricket(format)) return gameFromResult(season, { ...result, format: format as Game['format'] });
  try {
    return legFromCricket(season, { ...result, format });
  } catch (error) {
    const { code, values } = error as Refusal;
    const field = String(values?.field);
    const own = CRICKET_FIELDS[field] ?? (field.startsWith('cricket') && 'winnerVisits');
    throw own ? new Refusal(code, { ...values, field: own }) : error;
  }
}

/** What is possible, but hard to believe, among the things that were changed. */
function doubtsAbout(locale: string, { played, darts = 0 }: AnyResult, before: AnyResult): string {
  const t = seasonMessages(locale);
  const isAhead = played && played !== before.played && dayOf(played) > dayOf(contextNow().now);
  const isLong = darts > MANY_DARTS && darts !== before.darts;
  return [
    isAhead && t('futureDate', { date: formatDay(locale, played) }),
    isLong && t('manyDarts', { darts }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Corrects a leg between two sides, or without one adds a result of this game. */
export function openResultForm(
  ui: SeasonContext,
  leg?: LegRecord,
  format: GameFormat = ui.seasons.current!.settings.format,
): void {
  const t = seasonMessages(ui.locale);
  const before: AnyResult = leg
    ? {
        ...resultOf(leg as Game),
        format: leg.format,
        winnerMarks: leg.sides[leg.winner].marks,
        loserMarks: leg.sides[1 - leg.winner].marks,
      }
    : { played: contextNow().now, winner: [''], loser: [''], format };
  let questioned = '';
  openForm(ui, leg ? t('correct') : t('addResult'), fieldsOf(ui, before), (values) =>
    ui.seasons.editAtOnce((season, context) => {
      const result = resultFrom(values, before);
      const checked = legFrom(season, result);
      const doubts = doubtsAbout(ui.locale, result, before);
      if (doubts && doubts !== questioned) {
        questioned = doubts;
        throw doubts;
      }
      return leg ? correctLeg(season, leg.id, checked, context) : addLegs(season, [checked], context);
    }),
  );
}
