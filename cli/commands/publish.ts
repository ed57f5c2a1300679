import { join } from 'node:path';
import { counted } from '../../core/report/content/wording.ts';
import { clubSite } from '../../core/report/site/club-site.ts';
import { DRY_RUN, REQUIRED, command } from '../command.ts';
import { UsageError } from '../errors.ts';
import { SCOPE_OPTIONS, scopeOf } from '../printing/scope.ts';
import { writeSite } from '../printing/site-folder.ts';
import { openSeason } from '../season-file.ts';
import { tell } from '../terminal.ts';

export const publish = command({
  usage: 'publish <folder>',
  summary: "Write the club's site: tables, fixtures, cards, teams, players, lists and cups",
  examples: [['publish site', 'Make or update the site, which opens at site/index.html']],
  options: (parser) =>
    parser
      .positional('folder', REQUIRED)
      .options({ title: SCOPE_OPTIONS.title, 'min-games': SCOPE_OPTIONS['min-games'], 'dry-run': DRY_RUN }),
  async run(args) {
    const { folder, dryRun } = args;
    if (!folder.trim()) throw new UsageError('Name the folder for the site, as in "dartmgr publish site".');
    const { season } = openSeason(args);
    const files = clubSite(season, new Date(), scopeOf(season, args));
    const { written, removed } = await writeSite(folder, files, dryRun);
    const [wrote, took] = dryRun ? ['Would write', 'remove'] : ['Wrote', 'removed'];
    const gone = removed.length ? `, and ${took} ${removed.length} that it no longer needs` : '';
    tell(
      `${wrote} ${written.length} of the site's ${counted(files.size, 'file')}${gone}. It opens at ${join(folder, 'index.html')}.`,
    );
  },
});
