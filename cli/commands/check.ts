import { leagueFindings } from '../../core/league/findings.ts';
import { counted } from '../../core/report/content/wording.ts';
import type { Finding } from '../../core/season/findings.ts';
import type { Season } from '../../core/season/types.ts';
import { contextNow } from '../changes/change.ts';
import { describeClock } from '../changes/date-warnings.ts';
import { command } from '../command.ts';
import { describeLeg } from '../describe.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { remarkOnLeague, type Remark } from '../league/remarks.ts';
import { openSeason } from '../season-file.ts';
import { print, tell } from '../terminal.ts';

function remarkOn(season: Season, finding: Finding): Remark {
  const { kind } = finding;
  if (kind === 'names') {
    const quoted = finding.names.map((name) => `"${name}"`);
    const message = 'These may be one person. If not, "player separate" in place of "player join" says so.';
    return { kind, subject: quoted.join(' and '), message, fix: `dartmgr player join ${quoted.join(' ')}` };
  }
  if (kind === 'clock')
    return {
      kind,
      subject: describeClock(finding.now),
      message: 'That cannot be right, and new games would get that date.',
      fix: 'Set the date and time in its settings.',
    };
  const { id } = finding.game;
  const subject = describeLeg(season, finding.game);
  if (kind !== 'duplicate')
    return { kind, subject, message: finding.message, fix: `dartmgr game edit ${id} ...` };
  const message = `It may be a duplicate of ${describeLeg(season, finding.original)}.`;
  return { kind, subject, message, fix: `dartmgr game remove ${id}` };
}

export const check = command({
  usage: 'check',
  summary: 'Find impossible figures, totals that disagree, likely duplicates and near-identical names',
  examples: [['check', 'List what looks wrong, with the command that mends it']],
  options: (parser) => parser.options(JSON_OPTIONS),
  async run(args) {
    const { path, season } = openSeason(args);
    const { findingsOf } = await import('../../core/season/findings.ts');
    const remarks = [
      ...findingsOf(season, contextNow()).map((finding) => remarkOn(season, finding)),
      ...leagueFindings(season).map((finding) => remarkOnLeague(season, finding)),
    ];
    // The rest are only suspicions, and a season may rightly keep them.
    if (remarks.some(({ kind }) => kind === 'impossible')) process.exitCode = 1;
    if (args.json) return writeJson(remarks, args, path);
    for (const { subject, message, fix } of remarks) {
      print(subject, 'bold');
      print(`  ${message}\n  ${fix}`);
    }
    if (remarks.length) tell(`${counted(remarks.length, 'thing')} to look at.`);
    else print('Nothing looks wrong.');
  },
});
