// `merge` for the links that captains send: each card is shown and, in a terminal, asked about.
import type { Differences } from '../../core/league/links/differences.ts';
import { kindOfLink } from '../../core/league/links/fragment.ts';
import type { SentResult } from '../../core/league/links/sent-result.ts';
import { readResultLink, takeResult, type TakenResult } from '../../core/league/links/take-result.ts';
import { describeFeat, scoreText } from '../../core/league/wording.ts';
import { counted } from '../../core/report/content/wording.ts';
import type { Season } from '../../core/season/types.ts';
import { canAsk } from '../ask.ts';
import { changeSeason, contextNow, type Change, type ChangeOptions } from '../changes/change.ts';
import { listNames, lookalikeWarnings } from '../describe.ts';
import { DataError } from '../errors.ts';
import { openSeason } from '../season-file.ts';
import { print, warn } from '../terminal.ts';
import { describeMatch, describeResult } from './describe.ts';
import { printCard } from './print-card.ts';
import { confirm } from './questions.ts';

type Options = ChangeOptions & { replace?: boolean };

const NOTHING_NEW = 'The season already has all of this. Nothing was added.';

const describeDifferences = (season: Season, { score, lines, feats }: Differences): string =>
  `The season has another version: ${[
    ...(score ? [`the total ${scoreText(score)}`] : []),
    ...lines.map((line) => `line ${line.line}, ${describeMatch(season, line)}`),
    ...feats.map((feat) => `${describeFeat(season, feat)}${feat.removed ? ' struck out' : ''}`),
  ].join('; ')}.`;

const changeOf = (before: Season, { season, result, legs, newcomers }: TakenResult): Change => ({
  season,
  summary: `Merged ${describeResult(season, result)}${legs ? `, with ${counted(legs, 'leg')}` : ''}.`,
  ifUnchanged: NOTHING_NEW,
  details: newcomers.length ? [`new players: ${listNames(newcomers)}`] : [],
  warnings: lookalikeWarnings(before, newcomers),
});

async function mergeResult(sent: SentResult, options: Options): Promise<void> {
  const { season: book } = openSeason(options);
  const { season, result, replaced } = takeResult(book, sent, contextNow());
  printCard(season, result);
  if (sent.part)
    print(`This is link ${sent.part.join(' of ')}. Each has the whole card, and some of the visits.`);
  if (season === book) return print(NOTHING_NEW);
  if (replaced) warn(describeDifferences(book, replaced));
  const asks = canAsk() && !options.dryRun && !options.replace;
  if (asks && !(await confirm(replaced ? "Take the link's version?" : 'Merge this card?')))
    return print('Nothing was merged.');
  const mayReplace = options.replace || options.dryRun || (asks && replaced);
  await changeSeason(options, (before, context) => {
    const taken = takeResult(before, sent, context);
    if (taken.replaced && !mayReplace)
      throw new DataError("Nothing was merged. To take the link's version, add --replace.");
    return changeOf(before, taken);
  });
}

/** All are read before any is merged. */
export async function mergeLinks(links: string[], options: Options): Promise<void> {
  if (links.some((link) => kindOfLink(link) === 'fixture'))
    throw new DataError(
      'That link opens a fixture on the scorer, and has no result. Ask for the one that "Send the result" gives.',
    );
  for (const sent of await Promise.all(links.map(readResultLink))) await mergeResult(sent, options);
}
