// The season's report: which tables it has, and in what order.
import { formatName } from '../../season/statistics/notation.ts';
import { progressOf } from '../../season/statistics/progress.ts';
import { seasonStatistics } from '../../season/statistics/statistics.ts';
import {
  divisionsOf,
  headToHead,
  matchTable,
  otherTables,
  teamTable,
} from '../../season/statistics/tables.ts';
import type { Statistics } from '../../season/statistics/types.ts';
import type { Season } from '../../season/types.ts';
import { TOP_TENS, RUNNING_STREAKS, marksTable, recordHeadlines } from './top-tens.ts';
import { formCharts } from './form.ts';
import { headToHeadTable } from './head-to-head.ts';
import type { Block, Publication, Table } from './publication.ts';
import { describeScope, divisionName, type Scope } from './scope.ts';
import { comparisonTable, playerList, standingsTable, winTable } from './standings.ts';

const hasRows = ({ rows }: Table): boolean => rows.length > 0;

function divisionTables(season: Season, scope: Scope): Table[] {
  if (scope.division) return [];
  return divisionsOf(season).map((division) =>
    standingsTable(divisionName(division), seasonStatistics(season, { ...scope, division }), scope.minGames),
  );
}

function comparison(season: Season, statistics: Statistics, scope: Scope): Table[] {
  const { since, asOf = statistics.latest } = scope;
  if (!since || !asOf) return [];
  const then = seasonStatistics(season, { ...scope, asOf: since });
  return [comparisonTable(then, statistics, since, asOf < since ? since : asOf)];
}

/** Matches, pairs and other formats. A report on one format leaves them out. */
function otherCompetitions(season: Season, scope: Scope): Table[] {
  if (scope.format) return [];
  const others = otherTables(season, scope).map(({ format, pairs }) => {
    const { standings } = seasonStatistics(season, { ...scope, format, pairs });
    return winTable(
      `${pairs ? 'Pairs' : 'Singles'}, ${formatName(format)}`,
      pairs ? 'Pair' : 'Player',
      standings,
    );
  });
  return [winTable('Matches', 'Player', matchTable(season, scope), 'Whole matches won and lost.'), ...others];
}

function records(statistics: Statistics): Block[] {
  const topTens = TOP_TENS.map((topTen) => marksTable(topTen, statistics[topTen.key]));
  return [
    { kind: 'sideBySide', tables: topTens.slice(0, 3) },
    { kind: 'sideBySide', tables: [topTens[3], marksTable(RUNNING_STREAKS, statistics.runningStreaks)] },
  ];
}

export function seasonReport(season: Season, scope: Scope = {}): Publication {
  const statistics = seasonStatistics(season, scope);
  const { standings, games } = statistics;
  const beside = [
    ...divisionTables(season, scope),
    winTable('Teams', 'Team', teamTable(standings), 'The legs of each team’s players, added up.'),
    ...comparison(season, statistics, scope),
    playerList(standings),
  ];
  return {
    overline: 'Season report',
    title: scope.title ?? statistics.title,
    subtitle: describeScope(statistics, scope),
    blocks: [
      ...(games ? [recordHeadlines(statistics)] : []),
      standingsTable('Standings', statistics, scope.minGames),
      ...beside.filter(hasRows),
      ...records(statistics),
      ...[headToHeadTable(standings, headToHead(season, scope))].filter(hasRows),
      ...formCharts(standings, progressOf(season, scope)),
      ...otherCompetitions(season, scope).filter(hasRows),
    ],
  };
}
