// A list of teams, as it is typed or pasted from a spreadsheet: a line each, as `name, venue, division`.
import { cleanName } from '../season/people.ts';

export interface TypedTeam {
  name: string;
  venue?: string;
  division?: string;
}

const HEADING = /^(teams?( ?name)?|name|nom|[ée]quipes?|mannschaft(en)?)$/i;

/** A line with tabs is a spreadsheet's, whose cells may hold commas. A row of headings is left out. */
export function readTeams(text: string): TypedTeam[] {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.split(line.includes('\t') ? '\t' : /[,;]/).map(cleanName))
    .filter((cells) => cells.some(Boolean))
    .filter(([name], index) => index > 0 || !HEADING.test(name))
    .map(([name, venue, division]) => ({ name, venue, division }));
}
