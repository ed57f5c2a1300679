// The season's report: the sections that it can have, and which it has unless asked for others.
import { cupViews } from '../../league/cups/view.ts';
import { isTeamLeague } from '../../league/fixture-list.ts';
import { teamsByLegs } from '../../league/team-legs.ts';
import { formatName } from '../../season/statistics/notation.ts';
import { progressOf } from '../../season/statistics/progress.ts';
import { seasonStatistics } from '../../season/statistics/statistics.ts';
import { divisionsOf, headToHead, matchTable, otherTables } from '../../season/statistics/tables.ts';
import type { Statistics } from '../../season/statistics/types.ts';
import type { Season } from '../../season/types.ts';
import { formCharts } from './form.ts';
import { headToHeadTable } from './head-to-head.ts';
import { cupBlocks } from './league/cup.ts';
import { seasonFeats } from './league/feats.ts';
import { figuresTables } from './league/figures.ts';
import { fixtureBlocks } from './league/fixtures.ts';
import { leaderBlocks } from './league/leaders.ts';
import { leagueHeader } from './league/scope.ts';
import { divisionTables } from './league/table.ts';
import { hasRows, type Block, type Publication } from './publication.ts';
import { describeScope, divisionName, type Scope } from './scope.ts';
import { comparisonTable, matchesTable, playerList, standingsTable, winTable } from './standings.ts';
import { TOP_TENS, marksTable, recordHeadlines } from './top-tens.ts';
import { wordsOf, type Words } from './words.ts';

/** What a section is made from. The figures of singles legs are worked out only if one needs them. */
interface Source {
  t: Words;
  season: Season;
  scope: Scope;
  singles(): Statistics;
}

function standings({ t, season, scope, singles }: Source): Block[] {
  const { since, asOf = singles().latest, minGames } = scope;
  const beside = (scope.division ? [] : divisionsOf(season)).map((division) =>
    standingsTable(t, divisionName(t, division), seasonStatistics(season, { ...scope, division }), minGames),
  );
  if (!isTeamLeague(season)) beside.push(winTable(t, t('teams'), 'team', teamsByLegs(season, scope)));
  if (since && asOf) {
    const then = seasonStatistics(season, { ...scope, asOf: since });
    beside.push(comparisonTable(t, then, singles(), since, asOf < since ? since : asOf));
  }
  return [
    ...(singles().games ? [recordHeadlines(t, singles())] : []),
    standingsTable(t, t('standings'), singles(), minGames),
    ...beside.filter(hasRows),
  ];
}

function records({ t, singles }: Source): Block[] {
  const boards = [...TOP_TENS, 'runningStreaks' as const].map((board) =>
    marksTable(t, board, singles()[board]),
  );
  return [boards.slice(0, 3), boards.slice(3)].map((tables) => ({ kind: 'sideBySide', tables }));
}

/** Whole matches, and then pairs and other formats, which a report on one format leaves out. */
function otherCompetitions({ t, season, scope }: Source): Block[] {
  const others = (scope.format ? [] : otherTables(season, scope)).flatMap(({ format, pairs }) => {
    const [title, kind] = [
      `${t(pairs ? 'pairs' : 'singles')}, ${formatName(format)}`,
      { ...scope, format, pairs },
    ];
    return [
      winTable(t, title, pairs ? 'pair' : 'player', seasonStatistics(season, kind).standings),
      matchesTable(t, matchTable(season, kind), title),
    ];
  });
  return [matchesTable(t, matchTable(season, scope)), ...others].filter(hasRows);
}

const MAKERS = {
  tables: ({ t, season, scope }) => divisionTables(t, season, scope),
  leaders: ({ t, season, scope }) => leaderBlocks(t, season, scope),
  feats: ({ t, season, scope }) => [seasonFeats(t, season, scope)],
  figures: ({ t, season, scope }) => figuresTables(t, season, scope),
  results: ({ t, season, scope }) => fixtureBlocks(t, season, scope, 'results'),
  fixtures: ({ t, season, scope }) => fixtureBlocks(t, season, scope, 'fixtures'),
  standings,
  players: ({ t, singles }) => [playerList(t, singles().standings)].filter(hasRows),
  records,
  'head-to-head': ({ t, season, scope, singles }) =>
    [headToHeadTable(t, singles().standings, headToHead(season, scope))].filter(hasRows),
  form: ({ t, season, scope, singles }) => formCharts(t, singles().standings, progressOf(season, scope)),
  matches: otherCompetitions,
  cups: ({ t, season }) => cupViews(season).flatMap((view) => cupBlocks(t, view, view.cup.name)),
} satisfies Record<string, (source: Source) => Block[]>;

export type SectionName = keyof typeof MAKERS;

export const SECTIONS = Object.keys(MAKERS) as SectionName[];

const OF_TEAMS: SectionName[] = ['tables', 'leaders', 'feats', 'figures', 'results', 'cups'];
const OF_PLAYERS: SectionName[] = [
  'standings',
  'players',
  'records',
  'head-to-head',
  'form',
  'matches',
  'cups',
];

/** A report on one format is about its singles legs, in any league. */
export const isAboutTeams = (season: Season, { format }: Scope): boolean => !format && isTeamLeague(season);

/** A comparison with an earlier day is among the standings. */
const usualSections = (season: Season, scope: Scope = {}): SectionName[] =>
  isAboutTeams(season, scope) ? [...OF_TEAMS, ...(scope.since ? (['standings'] as const) : [])] : OF_PLAYERS;

export function seasonReport(
  season: Season,
  scope: Scope = {},
  sections = usualSections(season, scope),
): Publication {
  const t = wordsOf(season);
  let statistics: Statistics | undefined;
  const singles = (): Statistics => (statistics ??= seasonStatistics(season, scope));
  const overline = t('seasonReport');
  const header = isAboutTeams(season, scope)
    ? leagueHeader(t, season, scope, overline)
    : {
        locale: t.locale,
        overline,
        title: scope.title ?? season.settings.title,
        subtitle: describeScope(t, singles(), scope),
      };
  return {
    ...header,
    blocks: sections.flatMap((name): Block[] => MAKERS[name]({ t, season, scope, singles })),
  };
}
