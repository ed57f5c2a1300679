// The club's site, the calendars and the exports, as files. This is a script of its own, loaded when first needed.
import { strToU8, zipSync } from 'fflate';
import { EXPORT_TABLES, type ExportTable } from '../../../core/import/export-tables.ts';
import { toCsv } from '../../../core/import/tables/csv.ts';
import { teamCalendar } from '../../../core/report/calendar.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import type { Day } from '../../../core/league/types.ts';
import { fileStem } from '../../../core/report/content/wording.ts';
import { clubSite } from '../../../core/report/site/club-site.ts';
import { calendarName } from '../../../core/report/site/file-names.ts';
import type { Season } from '../../../core/season/types.ts';

const nameFor = ({ settings }: Season, what: string, extension: string): string =>
  `${fileStem(settings.title, what)}.${extension}`;

function zipOf(name: string, files: [name: string, text: string][]): File {
  const zip = zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])));
  return new File([zip as Uint8Array<ArrayBuffer>], name, { type: 'application/zip' });
}

export const siteFile = (season: Season, today: Day): File =>
  zipOf(nameFor(season, 'site', 'zip'), [...clubSite(season, new Date(), { today })]);

export const calendarFile = (season: Season, teamId: string): File =>
  new File([teamCalendar(season, teamId, new Date())], calendarName(teamId), { type: 'text/calendar' });

export const calendarsFile = (season: Season): File =>
  zipOf(
    nameFor(season, 'calendars', 'zip'),
    teamsOf(season).map(({ id }) => [calendarName(id), teamCalendar(season, id, new Date())]),
  );

export const tableFile = (season: Season, table: ExportTable): File =>
  new File([toCsv(EXPORT_TABLES[table].rows(season))], nameFor(season, table, 'csv'), { type: 'text/csv' });
