// Every fixture, a month at a time.
import { html, type TemplateResult } from 'lit';
import { teamsOf } from '../../../core/league/teams.ts';
import { fixtureSummaries, type FixtureSummary } from '../../../core/report/summaries.ts';
import type { Season } from '../../../core/season/types.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import type { Filtering } from '../controllers/navigation.ts';
import { askDraw, askNewFixture } from '../dialogs/fixtures.view.ts';
import { messages } from '../messages/index.ts';
import { chips, chosenDivision, divisionChips, fixtureList, heading } from './parts.view.ts';

const UNDATED = 'undated';
const monthOf = ({ date }: Pick<FixtureSummary, 'date'>): string => date?.slice(0, 7) ?? UNDATED;

export function fixturesScreen(desk: DeskContext, season: Season, filtering: Filtering): TemplateResult {
  const t = messages(desk.locale);
  if (teamsOf(season).length < 2) return heading(t('fixtures'), undefined, t('teamsFirst'));
  const division = chosenDivision(season, filtering);
  const all = fixtureSummaries(season).filter((fixture) => !division || fixture.division === division);
  const months = [...new Set(all.map(monthOf))];
  const shown =
    months.find((month) => month === filtering.filters.month) ??
    months.findLast((month) => month <= monthOf({ date: desk.today })) ??
    months[0];
  const format = new Intl.DateTimeFormat(desk.locale, { month: 'short', year: 'numeric' });
  const nameOf = (month: string): string =>
    month === UNDATED ? t('noDate') : format.format(new Date(`${month}-15T12:00`));
  const actions = [
    button(t('addFixture'), () => askNewFixture(desk)),
    button(t('drawFixtures'), () => askDraw(desk), all.length ? '' : 'primary'),
  ];
  const played = all.filter(({ score }) => score).length;
  return html`${heading(t('fixtures'), actions, all.length ? t('playedOf', { played, count: all.length }) : t('noFixtures'))}
  ${divisionChips(desk, season, filtering)}
  ${chips(
    t('month'),
    months.map((month) => [month, nameOf(month)]),
    shown,
    (month) => filtering.filter({ month }),
  )}
  ${fixtureList(
    desk,
    all.filter((fixture) => monthOf(fixture) === shown),
  )}`;
}
