import { cupViews } from '../../core/league/cups/view.ts';
import { leagueReport } from '../../core/league/report.ts';
import { cupSummary, fixtureSummaries } from '../../core/report/summaries.ts';
import { playerPage } from '../../core/report/content/player-page.ts';
import type { Publication } from '../../core/report/content/publication.ts';
import type { Scope } from '../../core/report/content/scope.ts';
import { seasonReport } from '../../core/report/content/season-report.ts';
import { fileStem } from '../../core/report/content/wording.ts';
import { seasonStatistics } from '../../core/season/statistics/statistics.ts';
import type { Standing, Statistics } from '../../core/season/statistics/types.ts';
import type { Season } from '../../core/season/types.ts';
import { command, textOption } from '../command.ts';
import { DataError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { refuseSharedOutput } from '../output.ts';
import { PRINT_OPTIONS } from '../printing/options.ts';
import { publish } from '../printing/publish.ts';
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
  const { asOf, division } = scope;
  const league = {
    ...leagueReport(season, { asOf, division }),
    fixtures: fixtureSummaries(season, asOf).filter((fixture) => !division || fixture.division === division),
    cups: cupViews(season).map(cupSummary),
  };
  return { ...statistics, title: scope.title ?? statistics.title, standings, league };
}

function publicationOf(season: Season, scope: Scope, player?: string): Publication {
  if (player === undefined) return seasonReport(season, scope);
  const statistics = seasonStatistics(season, scope);
  return playerPage(season, statistics, standingOf(season, statistics, player), scope);
}

export const report = command({
  usage: 'report',
  summary: 'Show or print the standings, records and form',
  examples: [
    ['report', 'Show them here'],
    ['report --pdf --copies 4', 'Write a PDF to print'],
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
      game: textOption('The table of another game, such as 301'),
      ...SCOPE_OPTIONS,
      ...PRINT_OPTIONS,
    }),
  async run(args) {
    const { json, player, html } = args;
    const wantsPaper = args.copies !== undefined || args.paper !== undefined || args.font !== undefined;
    const pdf = args.pdf ?? (wantsPaper ? '' : undefined);
    refuseSharedOutput({ json: json === '-', pdf: pdf === '-', html: html === '-' });
    const { path, season } = openSeason(args);
    const scope = scopeOf(season, args);

    if (pdf !== undefined || html !== undefined) {
      const publication = publicationOf(season, scope, player);
      const name = player === undefined ? 'report' : fileStem('report', publication.title);
      await publish(publication, name, path, { ...args, pdf });
    } else if (!json) {
      printPublication(publicationOf(season, scope, player));
    }
    if (json) await writeJson(summaryOf(season, scope, player), args, path);
  },
});
