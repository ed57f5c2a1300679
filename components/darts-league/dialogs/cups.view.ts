// Drawing a cup, and entering its ties.
import {
  drawCup,
  setTieResult,
  tieById,
  tiesUpset,
  updateCup,
  type NewCup,
  type Verdict,
} from '../../../core/league/cups/edits.ts';
import type { Cup, Tie } from '../../../core/league/cups/types.ts';
import { withdrawnTeams } from '../../../core/league/table.ts';
import { findTeam, teamsOf } from '../../../core/league/teams.ts';
import { readScore } from '../../../core/league/typed-card.ts';
import type { End } from '../../../core/league/types.ts';
import { Refusal } from '../../../core/refusal.ts';
import { findPerson } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { contextNow } from '../../season/store/clock.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { scoreWords, tieWords } from '../words.ts';
import { ask, daysIn, linesIn, numberIn, type Field, type Option, type Values } from './form.view.ts';
import { requirePlayerNamed } from './players.view.ts';

function detailFields(locale: string, cup?: Cup): Field[] {
  const t = messages(locale);
  return [
    { name: 'bestOf', label: t('tieLength'), value: cup?.bestOf?.join(', '), hint: t('tieLengthHint') },
    { name: 'dates', label: t('roundDates'), type: 'days', value: cup?.dates?.join(' ') },
  ];
}

function detailsIn({ name, bestOf, dates }: Values): Pick<Cup, 'name' | 'bestOf' | 'dates'> {
  const lengths = bestOf.split(/[\s,;]+/).filter(Boolean);
  return {
    name,
    bestOf: lengths.length ? lengths.map((length) => numberIn(length)) : undefined,
    dates: daysIn(dates).length ? daysIn(dates) : undefined,
  };
}

function teamEntrant(season: Season, name: string): string[] {
  const team = findTeam(season, name);
  if (!team) throw new Refusal('noSuchTeam', { value: name.trim() });
  return [team.id];
}

const playerEntrant = (season: Season, line: string): string[] =>
  (findPerson(season, line) ? [line] : line.split(/[&+\t]/)).map(
    (name) => requirePlayerNamed(season, name).id,
  );

function cupIn(season: Season, values: Values): NewCup {
  const of = values.of as Cup['of'];
  const count = numberIn(values.groups, 0);
  return {
    ...detailsIn(values),
    of,
    entrants: linesIn(values[of]).map((line) => (of === 'teams' ? teamEntrant : playerEntrant)(season, line)),
    seeded: !!values.seeded,
    groups: count ? { count, advance: numberIn(values.advance) } : undefined,
  };
}

export function askNewCup(desk: DeskContext, onDrawn: () => void): void {
  const [t, season] = [messages(desk.locale), desk.seasons.current!];
  const withdrawn = withdrawnTeams(season);
  const teams = teamsOf(season).flatMap(({ id, name }) => (withdrawn.has(id) ? [] : name));
  const entrants = (name: Cup['of']): Field => ({
    name,
    label: t('entrants'),
    type: 'lines',
    isShown: ({ of }) => of === name,
  });
  ask(desk, t('drawCup'), {
    fields: [
      { name: 'name', label: t('name') },
      {
        name: 'of',
        label: t('cupFor'),
        options: [
          ['teams', t('teams')],
          ['players', t('playersOrPairs')],
        ],
      },
      { ...entrants('teams'), value: teams.join('\n') },
      { ...entrants('players'), hint: t('pairsHint') },
      {
        name: 'seeded',
        label: t('drawKind'),
        options: [
          ['', t('openDraw')],
          ['yes', t('seededDraw')],
        ],
      },
      { name: 'groups', label: t('groups'), type: 'number', hint: t('groupsHint') },
      { name: 'advance', label: t('advance'), type: 'number', value: 2, isShown: ({ groups }) => !!groups },
      ...detailFields(desk.locale),
    ],
    action: t('draw'),
    async save(values) {
      await desk.change(t('didDrawCup', { name: values.name }), (now, context) =>
        drawCup(now, cupIn(now, values), context),
      );
      onDrawn();
    },
  });
}

export function askCup(desk: DeskContext, cup: Cup): void {
  const t = messages(desk.locale);
  ask(desk, cup.name, {
    fields: [{ name: 'name', label: t('name'), value: cup.name }, ...detailFields(desk.locale, cup)],
    save: (values) =>
      desk.change(t('didChange', { name: values.name }), (now, context) =>
        updateCup(now, cup.id, detailsIn(values), context),
      ),
  });
}

export function askTie(desk: DeskContext, tieId: string): void {
  const t = messages(desk.locale);
  const tie = tieById(desk.seasons.current!, tieId);
  const nameOf = (each: Tie): string => tieWords(desk.locale, each);
  const verdictOf = ({ score, walkover }: Values): Verdict | null =>
    walkover ? { walkover: Number(walkover) as End } : score.trim() ? { score: readScore(score) } : null;
  const entered = (season: Season, values: Values): Season =>
    setTieResult(season, tieId, verdictOf(values), contextNow(), { confirmed: true });
  const walkovers = tie.sides.map((side, end): Option => [String(end), side!.name]);
  ask(desk, nameOf(tie), {
    fields: [
      {
        name: 'score',
        label: t('score'),
        value: tie.score?.join('-'),
        hint: t('tieScoreHint', { name: tie.sides[0]!.name }),
        isShown: ({ walkover }) => !walkover,
      },
      {
        name: 'walkover',
        label: t('walkover'),
        options: [['', '–'], ...walkovers],
        value: tie.status === 'walkover' ? tie.winner : '',
      },
    ],
    doubts(values) {
      const season = desk.seasons.current!;
      const upset = tiesUpset(season, entered(season, values), tie.cupId);
      return upset.length ? [t('upsetsTies', { ties: upset.map(nameOf).join(', ') })] : [];
    },
    save(values) {
      const verdict = verdictOf(values);
      const score = verdict && 'score' in verdict ? ` ${scoreWords(desk.locale, verdict.score)}` : '';
      return desk.change(t(verdict ? 'didEnter' : 'didTakeBack', { name: nameOf(tie) + score }), (now) =>
        entered(now, values),
      );
    },
  });
}
