// Every page that a season can print, as one list. Nothing here needs Node, or loads pdfkit.
import { cupViews } from '../league/cups/view.ts';
import { isTeamLeague } from '../league/fixture-list.ts';
import { isOpen, type FixtureResult } from '../league/results.ts';
import { teamsOf } from '../league/teams.ts';
import type { Day, Fixture } from '../league/types.ts';
import { addDays } from '../season/context.ts';
import { activePeople } from '../season/people.ts';
import { seasonStatistics } from '../season/statistics/statistics.ts';
import type { Season } from '../season/types.ts';
import { blankCard, type QrCode } from './content/league/blank-card.ts';
import { cupPage } from './content/league/cup.ts';
import { fixtureLists } from './content/league/fixtures.ts';
import { pairingOf } from './content/league/footnotes.ts';
import { leaguePlayerPages } from './content/league/player-page.ts';
import { resultsOfDivision, tablesIn } from './content/league/scope.ts';
import { teamFixtureList, teamPage } from './content/league/team-page.ts';
import { nextAfter, weeklySheets } from './content/league/week.ts';
import { weeklyNewsletter } from './content/newsletter.ts';
import { playerPage } from './content/player-page.ts';
import type { Publication } from './content/publication.ts';
import { scoreSheet } from './content/score-sheet.ts';
import type { Scope } from './content/scope.ts';
import { isAboutTeams, seasonReport, type SectionName } from './content/season-report.ts';
import { fileStem } from './content/wording.ts';
import { wordsOf } from './content/words.ts';
import { drawBlankCard } from './pdf/blank-card.ts';
import type { Pages } from './pdf/pages.ts';
import { drawPublication } from './pdf/publication.ts';
import { drawScoreSheet } from './pdf/score-sheet.ts';

export type PrintoutKind =
  | 'report'
  | 'week'
  | 'newsletter'
  | 'cards'
  | 'card'
  | 'fixtures'
  | 'teamFixtures'
  | 'team'
  | 'player'
  | 'cup'
  | 'sheet';

export interface PrintRequest extends Scope {
  kind: PrintoutKind;
  /** Of the fixture for a `card`, or of the team, the player or the cup. For `cards`, of a team whose alone are wanted. */
  id?: string;
  /** Of a report. */
  sections?: SectionName[];
  /** The editor's text, on a weekly sheet or a newsletter. */
  editorial?: string;
  /** The night whose cards are wanted, or `all` for every fixture to come. By default, the next week's. */
  night?: Day | 'all';
  qrCodeOf?: (fixture: Fixture) => QrCode | undefined;
}

export interface Printout {
  /** For a file, after the season's name: `team-crown-a`. */
  name: string;
  locale: string;
  /** For a web page or a terminal. A form to fill in has none. */
  publications: Publication[];
  draw(pages: Pages): void;
}

/** The fixtures that a request for cards means: none, if there is nothing to print. */
export function fixturesToCard(season: Season, { kind, id, night, ...scope }: PrintRequest): FixtureResult[] {
  return tablesIn(season, scope).flatMap((division) => {
    const all = resultsOfDivision(season, scope, division);
    if (kind === 'card') return all.filter(({ fixture }) => fixture.id === id);
    const own = all.filter(({ fixture }) => !id || fixture.home === id || fixture.away === id);
    if (night)
      return own.filter((result) =>
        night === 'all' ? isOpen(result) : result.date === night && result.status !== 'void',
      );
    const next = nextAfter(own, scope.today ? addDays(scope.today, -1) : '');
    return next.length ? next : nextAfter(own, '');
  });
}

function pageOfPlayer(season: Season, request: PrintRequest): Publication {
  if (isAboutTeams(season, request))
    return leaguePlayerPages(season, request)(activePeople(season).find(({ id }) => id === request.id)!);
  const statistics = seasonStatistics(season, request);
  return playerPage(
    season,
    statistics,
    statistics.standings.find(({ id }) => id === request.id)!,
    request,
  );
}

export function printoutOf(season: Season, request: PrintRequest): Printout {
  const { kind, id, sections, editorial, qrCodeOf } = request;
  const { locale } = wordsOf(season);
  const published = (name: string, publications: Publication[]): Printout => ({
    name,
    locale,
    publications,
    draw: (pages) => publications.forEach((publication) => drawPublication(pages, publication)),
  });
  const ofOne = (name: string, page: Publication): Printout => published(fileStem(name, page.title), [page]);
  const team = teamsOf(season).find((team) => team.id === id)!;
  switch (kind) {
    case 'report':
      return published(kind, [seasonReport(season, request, sections)]);
    case 'week':
      return published(kind, weeklySheets(season, request, editorial));
    case 'newsletter':
      return published(kind, [weeklyNewsletter(season, request, editorial)]);
    case 'fixtures':
      return published(kind, fixtureLists(season, request));
    case 'teamFixtures':
      return ofOne('fixtures', teamFixtureList(season, team, request));
    case 'team':
      return ofOne(kind, teamPage(season, team, request));
    case 'player':
      return ofOne('report', pageOfPlayer(season, request));
    case 'cup':
      return ofOne(
        kind,
        cupPage(
          season,
          cupViews(season).find(({ cup }) => cup.id === id)!,
          request,
        ),
      );
    case 'sheet':
      return {
        ...published(kind, []),
        draw: (pages) => drawScoreSheet(pages, scoreSheet(season, request.title)),
      };
    case 'card':
    case 'cards': {
      const cards = fixturesToCard(season, request).map((result) =>
        blankCard(season, result, request, qrCodeOf?.(result.fixture)),
      );
      const name = kind === 'card' ? fileStem(kind, cards[0].title) : kind;
      return { ...published(name, []), draw: (pages) => cards.forEach((card) => drawBlankCard(pages, card)) };
    }
  }
}

/** Something to print. Those of one kind are told apart by `subject`: the name of a team, a fixture, a player or a cup. */
export interface Offer extends Pick<PrintRequest, 'kind' | 'id'> {
  subject?: string;
}

/** What this season has to print. Each is a request as it stands. */
export function printoutsOffered(season: Season): Offer[] {
  const each = (kind: PrintoutKind, subjects: { id: string; name: string }[]): Offer[] =>
    subjects.map(({ id, name }) => ({ kind, id, subject: name }));
  const toCome = fixturesToCard(season, { kind: 'cards', night: 'all' });
  const ofTeams: Offer[] = [
    { kind: 'week' },
    { kind: 'fixtures' },
    ...(toCome.some(({ date }) => date) ? [{ kind: 'cards' as const }] : []),
    ...each(
      'card',
      toCome.map(({ fixture }) => ({ id: fixture.id, name: pairingOf(wordsOf(season), season, fixture) })),
    ),
    ...each('team', teamsOf(season)),
    ...each('teamFixtures', teamsOf(season)),
  ];
  return [
    { kind: 'report' },
    ...(isTeamLeague(season) ? ofTeams : [{ kind: 'newsletter' as const }]),
    ...each(
      'cup',
      cupViews(season).map(({ cup }) => cup),
    ),
    ...each(
      'player',
      activePeople(season).filter(({ nobody }) => !nobody),
    ),
    { kind: 'sheet' },
  ];
}
