import { cupViews } from '../../core/league/cups/view.ts';
import { leagueReport } from '../../core/league/report.ts';
import type { Scope } from '../../core/report/content/scope.ts';
import { SECTIONS, isAboutTeams, type SectionName } from '../../core/report/content/season-report.ts';
import { printoutOf, type Printout } from '../../core/report/printouts.ts';
import { cupSummary, fixtureSummaries } from '../../core/report/summaries.ts';
import { seasonStatistics } from '../../core/season/statistics/statistics.ts';
import type { Standing, Statistics } from '../../core/season/statistics/types.ts';
import type { Season } from '../../core/season/types.ts';
import { command, textOption, valueOption } from '../command.ts';
import { DataError, UsageError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { refuseSharedOutput } from '../output.ts';
import { PRINT_OPTIONS } from '../printing/options.ts';
import { writePrintout } from '../printing/printout.ts';
import { SCOPE_OPTIONS, scopeOf } from '../printing/scope.ts';
import { printPublication } from '../printing/terminal-report.ts';
import { openSeason } from '../season-file.ts';

function standingOf(season: Season, { standings }: Statistics, name: string): Standing {
  const person = findPlayer(season, name);
  const standing = standings.find(({ id }) => id === person.id);
  if (standing) return standing;
  throw new DataError(
    person.removed
      ? `${person.name} was removed. "dartmgr player restore" brings a player back.`
      : `${person.name} is not in that table. Leave out --division or --game.`,
  );
}

function summaryOf(season: Season, scope: Scope, player?: string): object {
  const statistics = seasonStatistics(season, scope);
  const standings = player === undefined ? statistics.standings : [standingOf(season, statistics, player)];
  const { asOf, division, label, minGames } = scope;
  const league = {
    ...leagueReport(season, { asOf, division, label, minimum: minGames }),
    fixtures: fixtureSummaries(season, asOf).filter((fixture) => !division || fixture.division === division),
    cups: cupViews(season).map(cupSummary),
  };
  return { ...statistics, title: scope.title ?? statistics.title, standings, league };
}

function reportOf(season: Season, scope: Scope, player?: string, sections?: SectionName[]): Printout {
  if (player === undefined) return printoutOf(season, { ...scope, kind: 'report', sections });
  // In a team league, a player's page is the same in every division.
  const listed = seasonStatistics(season, isAboutTeams(season, scope) ? {} : scope);
  return printoutOf(season, { ...scope, kind: 'player', id: standingOf(season, listed, player).id });
}

function readSections(text: string): SectionName[] {
  const names = String(text)
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (names.includes('all')) return SECTIONS;
  const sections = names.flatMap((name) => SECTIONS.filter((section) => section === name));
  if (sections.length && sections.length === names.length) return [...new Set(sections)];
  throw new UsageError(`--sections takes all, or some of ${SECTIONS.join(', ')}, not "${text}".`);
}

export const report = command({
  usage: 'report',
  summary: 'Show or print the tables, standings, records and form',
  examples: [
    ['report', 'Show them here'],
    ['report --pdf --copies 4', 'Write a PDF to print'],
    ['report --sections tables,fixtures', 'Only these, in this order'],
    ['report --player Ann --pdf', "One player's page"],
    ['report --since 2026-01-01 --as-of 2026-01-31', 'Compare two dates'],
    ['report --html league.html', "One page for the club's site"],
  ],
  options: (parser) =>
    parser.options({
      pdf: { type: 'string', describe: 'Write a PDF, to this file if one is named' },
      html: { type: 'string', describe: 'Write a web page, to this file if one is named' },
      ...JSON_OPTIONS,
      player: textOption("Just this player's page"),
      sections: valueOption(`Apart by commas: ${SECTIONS.join(', ')}; or all`, readSections),
      game: textOption('The table of another game, such as 301'),
      ...SCOPE_OPTIONS,
      ...PRINT_OPTIONS,
    }),
  async run(args) {
    const { json, player, html, sections } = args;
    const wantsPaper = args.copies !== undefined || args.paper !== undefined || args.font !== undefined;
    const pdf = args.pdf ?? (wantsPaper ? '' : undefined);
    refuseSharedOutput({ json: json === '-', pdf: pdf === '-', html: html === '-' });
    const { path, season } = openSeason(args);
    const scope = scopeOf(season, args);

    if (pdf !== undefined || html !== undefined)
      await writePrintout(reportOf(season, scope, player, sections), path, { ...args, pdf });
    else if (!json) reportOf(season, scope, player, sections).publications.forEach(printPublication);
    if (json) await writeJson(summaryOf(season, scope, player), args, path);
  },
});
