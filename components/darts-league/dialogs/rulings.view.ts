// The secretary's rulings: a form for each kind.
import { html } from 'lit';
import { formLines } from '../../../core/league/card-form.ts';
import { cardOf, wholeCard } from '../../../core/league/cards.ts';
import { addRuling, checkedRuling, type NewRuling } from '../../../core/league/edits/rulings.ts';
import { clashesOn } from '../../../core/league/fixtures/clashes.ts';
import { fixtureResult } from '../../../core/league/results.ts';
import { teamName } from '../../../core/league/teams.ts';
import { readScore } from '../../../core/league/typed-card.ts';
import type { Fixture, Team } from '../../../core/league/types.ts';
import { sideName } from '../../../core/season/people.ts';
import { joinFacts } from '../../season/describe.ts';
import { contextNow } from '../../season/store/clock.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { fixtureWords, ruleWords, rulingWords } from '../words.ts';
import { ask, numberIn, type Field, type FormPlan, type Option, type Values } from './form.view.ts';

interface RulingForm {
  title: string;
  on: Fixture | Team;
  /** What it does, where its fields do not say. */
  effect?: string;
  /** That of the ruling that this one will replace. */
  reason?: string;
  fields?: Field[];
  doubts?: FormPlan['doubts'];
  rulingOf(values: Values): NewRuling;
}

function askRuling(
  desk: DeskContext,
  { title, on, effect, reason, fields = [], doubts, rulingOf }: RulingForm,
): void {
  const t = messages(desk.locale);
  const name = 'home' in on ? fixtureWords(desk.locale, desk.seasons.current!, on) : on.name;
  ask(desk, title, {
    above: html`<p class="text"><b>${name}</b><br />${effect}</p>`,
    fields: [...fields, { name: 'reason', label: t('reason'), value: reason, hint: t('reasonHint') }],
    doubts,
    save(values) {
      const season = desk.seasons.current!;
      const ruling = { ...rulingOf(values), reason: values.reason };
      const label = rulingWords(desk.locale, season, {
        seq: 0,
        ...checkedRuling(season, ruling, contextNow()),
      });
      return desk.change(label, (now, context) => addRuling(now, ruling, context));
    },
  });
}

const teamOptions = ({ seasons }: DeskContext, { home, away }: Fixture): Option[] =>
  [home, away].map((id) => [id, teamName(seasons.current!, id)]);

export function clashDoubts(
  desk: DeskContext,
  fixture: Parameters<typeof clashesOn>[1],
  day: string,
): string[] {
  const t = messages(desk.locale);
  return (day ? clashesOn(desk.seasons.current!, fixture, day) : []).map((clash) =>
    t(clash.kind === 'team' ? 'teamClash' : 'boardClash', {
      name: clash.name,
      others: clash.with.join(', '),
    }),
  );
}

export function askPostponement(desk: DeskContext, fixture: Fixture): void {
  const t = messages(desk.locale);
  const earlier = fixtureResult(desk.seasons.current!, fixture).rulings.find(
    ({ kind }) => kind === 'postponement',
  );
  askRuling(desk, {
    title: t('postpone'),
    on: fixture,
    reason: earlier?.reason,
    fields: [{ name: 'to', label: t('newDate'), type: 'date', hint: t('newDateHint') }],
    doubts: ({ to }) => clashDoubts(desk, fixture, to),
    rulingOf: ({ to }) => ({ kind: 'postponement', fixture: fixture.id, to: to || null }),
  });
}

export function askWalkover(desk: DeskContext, fixture: Fixture): void {
  const t = messages(desk.locale);
  const card = cardOf(desk.seasons.current!, fixture);
  const hint = card ? t('walkoverHint', { count: wholeCard(card) }) : t('scoreHint');
  askRuling(desk, {
    title: t('walkover'),
    on: fixture,
    fields: [
      { name: 'team', label: t('awardedTo'), options: teamOptions(desk, fixture) },
      { name: 'score', label: t('score'), hint },
    ],
    rulingOf: ({ team, score }) => ({
      kind: 'walkover',
      fixture: fixture.id,
      team,
      score: score.trim() ? readScore(score) : undefined,
    }),
  });
}

export function askForfeit(desk: DeskContext, fixture: Fixture): void {
  const [t, season] = [messages(desk.locale), desk.seasons.current!];
  const lines = formLines(season, fixture, {}).map(({ line, rule, result }): Option => {
    const [home, away] = result?.sides.map((players) => sideName(season, { players })) ?? [];
    const match = home && away ? t('versus', { home, away }) : rule && ruleWords(desk.locale, rule);
    return [String(line), joinFacts(line, match)];
  });
  askRuling(desk, {
    title: t('forfeit'),
    on: fixture,
    fields: [
      {
        name: 'line',
        label: t('lineNumber'),
        ...(cardOf(season, fixture) ? { options: lines } : { type: 'number' }),
      },
      { name: 'team', label: t('forfeitedBy'), options: teamOptions(desk, fixture) },
    ],
    rulingOf: ({ line, team }) => ({ kind: 'forfeit', fixture: fixture.id, team, line: numberIn(line) }),
  });
}

export function askVoid(desk: DeskContext, fixture: Fixture): void {
  const t = messages(desk.locale);
  askRuling(desk, {
    title: t('makeVoid'),
    on: fixture,
    effect: t('voidHint'),
    rulingOf: () => ({ kind: 'void', fixture: fixture.id }),
  });
}

export function askDeduction(desk: DeskContext, team: Team): void {
  const t = messages(desk.locale);
  const signs: Option[] = [
    ['1', t('pointsOff')],
    ['-1', t('pointsOn')],
  ];
  askRuling(desk, {
    title: t('adjustPoints'),
    on: team,
    fields: [
      { name: 'points', label: t('points'), type: 'number' },
      { name: 'sign', label: t('offOrOn'), options: signs },
      { name: 'date', label: t('date'), type: 'date', value: desk.today },
    ],
    rulingOf: ({ points, sign, date }) => ({
      kind: 'deduction',
      team: team.id,
      points: Math.abs(numberIn(points)) * Number(sign),
      date: date || undefined,
    }),
  });
}

export function askWithdrawal(desk: DeskContext, team: Team): void {
  const t = messages(desk.locale);
  askRuling(desk, {
    title: t('withdraw'),
    on: team,
    fields: [{ name: 'stand', label: t('playedStand'), type: 'tick', hint: t('playedStandHint') }],
    rulingOf: ({ stand }) => ({ kind: 'withdrawal', team: team.id, playedStand: !!stand }),
  });
}
