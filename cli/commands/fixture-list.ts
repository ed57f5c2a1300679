// The commands that give out the fixture list.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fixtureResults, type FixtureResult } from '../../core/league/results.ts';
import { divisionOf, teamById, teamName, teamsOf, venueOf } from '../../core/league/teams.ts';
import { scoreText } from '../../core/league/wording.ts';
import type { Season } from '../../core/season/types.ts';
import { command, dayOption, FORCE, textOption } from '../command.ts';
import { DataError, fileError } from '../errors.ts';
import { findDivision, findTeamNamed } from '../league/find.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { firstFree, writeOutput } from '../output.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';

const NONE_YET = 'There are no fixtures yet. "dartmgr fixtures make --start DATE" draws them.';

function rowOf(season: Season, { fixture, date, score, status }: FixtureResult) {
  const host = teamById(season, fixture.home);
  return {
    date,
    home: teamName(season, fixture.home),
    away: teamName(season, fixture.away),
    score,
    status,
    division: divisionOf(season, host)?.name ?? null,
    venue: venueOf(season, host)?.name ?? null,
  };
}

export const list = command({
  usage: 'list',
  summary: 'List the fixtures by date, with their scores',
  examples: [['fixtures list --team Swan', 'One team’s season']],
  options: (parser) =>
    parser.options({
      team: textOption('Only this team’s'),
      division: textOption('Only this division’s'),
      from: dayOption('from', 'From this day on'),
      to: dayOption('to', 'Up to this day'),
      ...JSON_OPTIONS,
    }),
  run(args) {
    const { season, path } = openSeason(args);
    const team = args.team === undefined ? undefined : findTeamNamed(season, args.team).name;
    const division = args.division === undefined ? undefined : findDivision(season, args.division).name;
    const all = fixtureResults(season).map((result) => rowOf(season, result));
    const rows = all
      .filter((row) => !team || row.home === team || row.away === team)
      .filter((row) => !division || row.division === division)
      .filter(
        ({ date }) => (!args.from || !date || date >= args.from) && (!args.to || (date && date <= args.to)),
      );
    if (args.json) return writeJson(rows, args, path);
    if (!rows.length) return tell(all.length ? 'No fixture matches.' : NONE_YET);
    const hasDivisions = rows.some((row) => row.division !== rows[0].division);
    printTable(
      [
        {
          heading: 'Date',
          cell: ({ date }, index) => (date === rows[index - 1]?.date ? '' : (date ?? 'none yet')),
        },
        { heading: 'Division', cell: (row) => (hasDivisions ? row.division : null), optional: true },
        { heading: 'Home', cell: ({ home }) => home },
        { heading: 'Away', cell: ({ away }) => away },
        { heading: 'Score', cell: ({ score }) => score && scoreText(score), optional: true },
        { heading: 'Venue', cell: ({ venue }) => venue, optional: true },
        {
          heading: 'Note',
          cell: ({ status }) => (status === 'due' || status === 'played' ? null : status),
          optional: true,
        },
      ],
      rows,
    );
  },
});

export const calendars = command({
  usage: 'calendars [folder]',
  summary: 'Write each team’s iCalendar file',
  examples: [['fixtures calendars', 'Into the folder "calendars"']],
  options: (parser) =>
    parser
      .positional('folder', { type: 'string', default: 'calendars' })
      .options({ team: textOption('Only this team’s'), force: FORCE }),
  async run({ folder, force, ...args }) {
    const { season, path: seasonPath } = openSeason(args);
    const only = args.team === undefined ? undefined : findTeamNamed(season, args.team);
    if (!fixtureResults(season).length) throw new DataError(NONE_YET);
    const { teamCalendar } = await import('../../core/report/calendar.ts');
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError('make the folder', folder, error);
    }
    const taken = new Set<string>();
    for (const team of teamsOf(season)) {
      const stem =
        team.name
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}]+/gu)
          ?.join('-') ?? 'team';
      const name = firstFree(`${[...stem].slice(0, 50).join('')}.ics`, (each) => !taken.has(each));
      taken.add(name);
      if (only && only !== team) continue;
      const content = teamCalendar(season, team.id, new Date());
      const mayReplace = (existing: Buffer): boolean => existing.includes('PRODID:-//Taproom//');
      await writeOutput({
        content,
        named: join(folder, name),
        suffix: '.ics',
        seasonPath,
        force,
        mayReplace,
      });
    }
  },
});
