// Starting a league: its teams and venues, its card, its points and its dates, on one form.
import { html, type TemplateResult } from 'lit';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { addTeams } from '../../../core/league/edits/teams.ts';
import { makeFixtures } from '../../../core/league/fixtures/make.ts';
import { DEFAULT_RULES } from '../../../core/league/rules.ts';
import { readTeams } from '../../../core/league/typed-teams.ts';
import { Refusal } from '../../../core/refusal.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import type { Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { contextNow } from '../../season/store/clock.ts';
import type { DeskContext } from '../context.ts';
import { drawFields, drawOptions } from '../dialogs/fixtures.view.ts';
import { Form, type Field, type Values } from '../dialogs/form.view.ts';
import { cardField, pointFields, pointsIn } from '../dialogs/rules.view.ts';
import { listDoubts } from '../dialogs/teams.view.ts';
import { importer } from '../importing/ways-in.ts';
import { messages } from '../messages/index.ts';
import { printedIn } from '../print-language.ts';
import { heading } from './parts.view.ts';

/** Far more than any league has: a longer list is some other sheet, pasted by mistake. */
const MOST_TEAMS = 400;

function teamsIn({ teams }: Values): ReturnType<typeof readTeams> {
  const typed = readTeams(teams);
  if (typed.length > MOST_TEAMS) throw new Refusal('tooManyTeams', { count: typed.length, most: MOST_TEAMS });
  return typed;
}

async function leagueOf(desk: DeskContext, values: Values): Promise<Season> {
  const context = contextNow();
  if (!values.title.trim()) throw new Refusal('noTitle');
  const rules = { ...pointsIn(values), card: values.card || undefined };
  const empty = changeRules(createSeason(values.title, context, { dartLimit: null }), rules, context);
  const withTeams = addTeams(empty, teamsIn(values), context);
  const season = values.rosters.trim()
    ? await (await importer(desk)).withRosters(desk, withTeams, values.rosters)
    : withTeams;
  return values.start ? makeFixtures(season, drawOptions(values), context) : season;
}

function setupForm(desk: DeskContext): Form {
  const { locale } = desk;
  const t = messages(locale);
  const under = (title: string, [first, ...rest]: Field[]): Field[] => [
    { ...first, heading: title },
    ...rest,
  ];
  const count = ({ teams }: Values): string => {
    const typed = readTeams(teams);
    const distinct = (column: 'venue' | 'division'): number =>
      new Set(typed.flatMap((team) => team[column] || [])).size;
    return typed.length
      ? joinFacts(
          t('teamCount', { count: typed.length }),
          t('venueCount', { count: distinct('venue') }),
          t('divisionCount', { count: distinct('division') || 1 }),
        )
      : t('teamLinesHint');
  };
  const [start, ...draw] = drawFields(locale);
  const fields: Field[] = [
    { name: 'title', label: t('title'), placeholder: t('titleExample') },
    ...under(t('teams'), [
      { name: 'teams', label: t('teamLines'), type: 'lines', placeholder: t('teamsExample'), hint: count },
      {
        name: 'rosters',
        label: t('rosters'),
        type: 'lines',
        hint: t('rostersHint'),
      },
    ]),
    ...under(t('theNight'), [cardField(locale, undefined, t('noCard'))]),
    ...under(t('points'), pointFields(locale, DEFAULT_RULES)),
    ...under(t('fixtures'), [{ ...start, hint: t('drawLater') }, ...draw]),
  ];
  return new Form(
    desk,
    {
      fields,
      action: t('startTheLeague'),
      doubts: (values) => listDoubts(locale, teamsIn(values)),
      save: async (values) => desk.add(printedIn(desk.locale, await leagueOf(desk, values))),
    },
    () => forms.delete(desk),
  );
}

/** What was typed is still there after a look at another screen. */
const forms = new WeakMap<DeskContext, Form>();

export function setupView(desk: DeskContext): TemplateResult {
  const t = messages(desk.locale);
  if (!forms.has(desk)) forms.set(desk, setupForm(desk));
  return html`<div class="setup">
    ${heading(t('startLeague'), undefined, t('setupHint'))}${forms.get(desk)!.render()}
  </div>`;
}
