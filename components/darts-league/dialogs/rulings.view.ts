// The secretary's rulings: a form for each kind.
import { cardOf, wholeCard } from '../../../core/league/cards.ts';
import { addRuling, checkedRuling, type NewRuling } from '../../../core/league/edits/rulings.ts';
import { clashesOn } from '../../../core/league/fixtures/clashes.ts';
import { teamName } from '../../../core/league/teams.ts';
import { readScore } from '../../../core/league/typed-card.ts';
import type { Fixture, Team } from '../../../core/league/types.ts';
import { contextNow } from '../../season/store/clock.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { rulingWords } from '../words.ts';
import { ask, numberIn, type Field, type FormPlan, type Option, type Values } from './form.view.ts';

function askRuling(
  desk: DeskContext,
  title: string,
  fields: Field[],
  rulingOf: (values: Values) => NewRuling,
  doubts?: FormPlan['doubts'],
): void {
  const t = messages(desk.locale);
  ask(desk, title, {
    fields: [...fields, { name: 'reason', label: t('reason'), hint: t('reasonHint') }],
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
  askRuling(
    desk,
    t('postpone'),
    [{ name: 'to', label: t('newDate'), type: 'date', hint: t('newDateHint') }],
    ({ to }) => ({ kind: 'postponement', fixture: fixture.id, to: to || null }),
    ({ to }) => clashDoubts(desk, fixture, to),
  );
}

export function askWalkover(desk: DeskContext, fixture: Fixture): void {
  const t = messages(desk.locale);
  const card = cardOf(desk.seasons.current!, fixture);
  const hint = card ? t('walkoverHint', { count: wholeCard(card) }) : t('scoreHint');
  askRuling(
    desk,
    t('walkover'),
    [
      { name: 'team', label: t('awardedTo'), options: teamOptions(desk, fixture) },
      { name: 'score', label: t('score'), hint },
    ],
    ({ team, score }) => ({
      kind: 'walkover',
      fixture: fixture.id,
      team,
      score: score.trim() ? readScore(score) : undefined,
    }),
  );
}

export function askForfeit(desk: DeskContext, fixture: Fixture): void {
  const t = messages(desk.locale);
  askRuling(
    desk,
    t('forfeit'),
    [
      { name: 'line', label: t('lineNumber'), type: 'number' },
      { name: 'team', label: t('forfeitedBy'), options: teamOptions(desk, fixture) },
    ],
    ({ line, team }) => ({ kind: 'forfeit', fixture: fixture.id, team, line: numberIn(line) }),
  );
}

export const askVoid = (desk: DeskContext, { id }: Fixture): void =>
  askRuling(desk, messages(desk.locale)('makeVoid'), [], () => ({ kind: 'void', fixture: id }));

export function askDeduction(desk: DeskContext, { id }: Team): void {
  const t = messages(desk.locale);
  askRuling(
    desk,
    t('adjustPoints'),
    [
      { name: 'points', label: t('points'), type: 'number' },
      {
        name: 'sign',
        label: t('offOrOn'),
        options: [
          ['1', t('pointsOff')],
          ['-1', t('pointsOn')],
        ],
      },
      { name: 'date', label: t('date'), type: 'date', value: desk.today },
    ],
    ({ points, sign, date }) => ({
      kind: 'deduction',
      team: id,
      points: Math.abs(numberIn(points)) * Number(sign),
      date: date || undefined,
    }),
  );
}

export function askWithdrawal(desk: DeskContext, { id }: Team): void {
  const t = messages(desk.locale);
  askRuling(desk, t('withdraw'), [{ name: 'stand', label: t('playedStand'), type: 'tick' }], ({ stand }) => ({
    kind: 'withdrawal',
    team: id,
    playedStand: !!stand,
  }));
}
