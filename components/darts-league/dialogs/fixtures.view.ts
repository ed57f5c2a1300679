// Drawing fixtures, and adding or moving one by hand.
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { liveFixtures } from '../../../core/league/fixture-list.ts';
import { makeFixtures, type DrawOptions } from '../../../core/league/fixtures/make.ts';
import { divisionsOf, teamsOf } from '../../../core/league/teams.ts';
import type { Fixture } from '../../../core/league/types.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { fixtureWords } from '../words.ts';
import { ask, daysIn, type Field, type Option, type Values } from './form.view.ts';
import { clashDoubts } from './rulings.view.ts';

export function drawFields(locale: string): Field[] {
  const t = messages(locale);
  const meetings: Option[] = [
    ['1', t('once')],
    ['2', t('twice')],
    ...[3, 4, 6].map((count): Option => [String(count), t('times', { count })]),
  ];
  return [
    { name: 'start', label: t('firstNight'), type: 'date', hint: t('firstNightHint') },
    { name: 'meetings', label: t('meetings'), options: meetings, value: 2 },
    { name: 'skip', label: t('weeksOff'), type: 'days', hint: t('weeksOffHint') },
  ];
}

export function drawOptions({ start, skip, meetings, division }: Values): DrawOptions {
  if (!start) throw new Refusal('noFirstNight');
  return { start, skip: daysIn(skip), meetings: Number(meetings), division: division || undefined };
}

export function askDraw(desk: DeskContext): void {
  const [t, season] = [messages(desk.locale), desk.seasons.current!];
  const divisions = divisionsOf(season).map(({ id, name }): Option => [id, name]);
  ask(desk, t('drawFixtures'), {
    fields: [
      ...drawFields(desk.locale),
      {
        name: 'division',
        label: t('division'),
        options: [['', t('all')], ...divisions],
        isShown: () => divisions.length > 1,
      },
    ],
    action: t('draw'),
    doubts: ({ start }) => (start && liveFixtures(season).length ? [t('drawReplaces')] : []),
    save: (values) =>
      desk.change(t('didDraw'), (now, context) => makeFixtures(now, drawOptions(values), context)),
  });
}

export function askNewFixture(desk: DeskContext): void {
  const [t, season] = [messages(desk.locale), desk.seasons.current!];
  const options = teamsOf(season).map(({ id, name }): Option => [id, name]);
  ask(desk, t('addFixture'), {
    fields: [
      { name: 'home', label: t('home'), options },
      { name: 'away', label: t('away'), options, value: options[1]?.[0] },
      { name: 'date', label: t('date'), type: 'date', value: desk.today },
    ],
    doubts: ({ home, away, date }) => clashDoubts(desk, { home, away }, date),
    save: ({ home, away, date }) =>
      desk.change(t('didAdd', { name: fixtureWords(desk.locale, season, { home, away }) }), (now, context) =>
        addFixtures(now, [{ home, away, date: date || null }], context),
      ),
  });
}

/** For a mistake in the list. A postponement leaves a footnote; this does not. */
export function askDate(desk: DeskContext, fixture: Fixture): void {
  const t = messages(desk.locale);
  const { id, home, away } = fixture;
  const name = fixtureWords(desk.locale, desk.seasons.current!, fixture);
  ask(desk, t('correctDate'), {
    fields: [{ name: 'date', label: t('date'), type: 'date', value: fixture.date }],
    doubts: ({ date }) => clashDoubts(desk, fixture, date),
    save: ({ date }) =>
      desk.change(t('didChange', { name }), (now, context) =>
        addFixtures(now, [{ id, home, away, date: date || null }], context),
      ),
  });
}
