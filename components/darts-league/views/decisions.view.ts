// What needs the secretary's decision, each with the way to make it.
import { html, type TemplateResult } from 'lit';
import type { Tie } from '../../../core/league/cups/types.ts';
import { cupsOf, readyTies } from '../../../core/league/cups/view.ts';
import { joinTeams } from '../../../core/league/edits/teams.ts';
import { leagueFindings, type LeagueFinding } from '../../../core/league/findings.ts';
import { fixtureResults, isOpen } from '../../../core/league/results.ts';
import type { Day } from '../../../core/league/types.ts';
import { markPlayer } from '../../../core/season/edits/players.ts';
import type { Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { formatDay } from '../../season/tables/tables.view.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { askTie } from '../dialogs/cups.view.ts';
import { askDate } from '../dialogs/fixtures.view.ts';
import { changeNow } from '../dialogs/menu.view.ts';
import { askPostponement } from '../dialogs/rulings.view.ts';
import { messages } from '../messages/index.ts';
import { fixtureWords, scoreWords, tieWords } from '../words.ts';
import { item } from './parts.view.ts';

function findingView(desk: DeskContext, season: Season, finding: LeagueFinding): TemplateResult {
  const { locale } = desk;
  const t = messages(locale);
  if (finding.kind === 'standIn') {
    const { id, name } = finding.person;
    const mark = (): Promise<void> =>
      changeNow(desk, t('didChange', { name }), (now, context) =>
        markPlayer(now, id, { nobody: true }, context),
      );
    return item(t('standIn', { name }), button(t('markNobody'), mark));
  }
  if (finding.kind === 'teams') {
    const isDrawn = (id: string): boolean =>
      fixtureResults(season).some(({ fixture }) => [fixture.home, fixture.away].includes(id));
    const [kept, slip] = isDrawn(finding.teams[1].id) ? finding.teams.toReversed() : finding.teams;
    const join = (): Promise<void> =>
      changeNow(desk, t('didJoin', { name: kept.name, other: slip.name }), (now, context) =>
        joinTeams(now, kept.id, slip.id, context),
      );
    return item(t('nearName', { name: slip.name, other: kept.name }), button(t('joinThem'), join));
  }
  const { fixture, disagreement } = finding.result;
  const text =
    finding.kind === 'line'
      ? t('legsDisagree', { line: finding.line.line, legs: scoreWords(locale, finding.line.disputedLegs!) })
      : t('totalDisagrees', {
          total: scoreWords(locale, disagreement!.written),
          lines: scoreWords(locale, disagreement!.lines),
        });
  return item(
    html`<b>${fixtureWords(locale, season, fixture)}</b><br />${text}`,
    button(t('openCard'), () => desk.go({ screen: 'card', id: fixture.id })),
  );
}

const isLate = ({ date }: Tie, today: Day): boolean => !!date && date < today;

/** The cup ties that have both their sides, and whose day has not passed. */
export const tiesToPlay = (desk: DeskContext, season: Season): TemplateResult[] =>
  readyTies(season)
    .filter((tie) => !isLate(tie, desk.today))
    .map((tie) => {
      const cup = cupsOf(season).find(({ id }) => id === tie.cupId)!;
      const facts = joinFacts(cup.name, tie.date && formatDay(desk.locale, tie.date));
      const name = button(tieWords(desk.locale, tie), () => askTie(desk, tie.id), 'link');
      return item(html`${name}<br /><small>${facts}</small>`);
    });

export function decisionsOf(desk: DeskContext, season: Season): TemplateResult[] {
  const t = messages(desk.locale);
  const undated = fixtureResults(season).filter((result) => isOpen(result) && !result.date);
  const lateTies = readyTies(season).filter((tie) => isLate(tie, desk.today));
  return [
    ...leagueFindings(season).map((finding) => findingView(desk, season, finding)),
    ...undated.map(({ fixture, status }) =>
      item(
        t('needsDate', { name: fixtureWords(desk.locale, season, fixture) }),
        button(t('setDate'), () => (status === 'postponed' ? askPostponement : askDate)(desk, fixture)),
      ),
    ),
    ...lateTies.map((tie) =>
      item(
        t('tieLate', { name: tieWords(desk.locale, tie) }),
        button(t('enterResult'), () => askTie(desk, tie.id)),
      ),
    ),
  ];
}
