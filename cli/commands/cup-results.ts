// The commands that decide a tie.
import { setTieResult, tiesUpset, type Verdict } from '../../core/league/cups/edits.ts';
import { cupView, isDue, tiesOf } from '../../core/league/cups/view.ts';
import type { Score } from '../../core/league/types.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import { canAsk } from '../ask.ts';
import { changeSeason, contextNow, type ChangeOptions } from '../changes/change.ts';
import { command, DRY_RUN, REQUIRED, type Parser } from '../command.ts';
import { listNames } from '../describe.ts';
import { DataError } from '../errors.ts';
import { scoreArgument } from '../league/options.ts';
import { confirm } from '../league/questions.ts';
import { describeTie, disagreements, dueLines } from '../schedule/bracket.ts';
import { requireCup, requireEntrant, tieBetween } from '../schedule/cup-entrants.ts';
import { openSeason } from '../season-file.ts';

const TIE_OPTIONS = {
  group: { type: 'boolean', describe: 'Their group’s tie, where they meet again in the knock-out' },
  force: { type: 'boolean', describe: 'Go ahead even if later results no longer stand' },
  'dry-run': DRY_RUN,
} as const;

type TieCall = ChangeOptions & {
  title: string;
  first: string;
  second: string;
  group?: boolean;
  force?: boolean;
};

/** It is told whether the call names the sides the other way round from the draw. */
type VerdictFor = (isTurned: boolean) => Verdict | null;

function attempt(before: Season, args: TieCall, verdictFor: VerdictFor, context: EditContext) {
  const was = requireCup(before, args.title);
  const sides = [args.first, args.second].map((name) => requireEntrant(before, was, name));
  const tie = tieBetween(was, sides, args.group);
  const verdict = verdictFor(tie.sides[0] !== sides[0]);
  const season = setTieResult(before, tie.id, verdict, context, { confirmed: true });
  return { was, tie, verdict, season, upset: tiesUpset(before, season, was.cup.id).map(describeTie) };
}

const objection = (upset: string[]): string =>
  `That changes who went through, and a later tie has been played: ${listNames(upset)}.`;

/** Asked before the season is locked. */
async function agreesToUpset(args: TieCall, verdictFor: VerdictFor): Promise<boolean> {
  if (args.force || !canAsk()) return !!args.force;
  const { upset } = attempt(openSeason(args).season, args, verdictFor, contextNow());
  if (!upset.length) return false;
  if (await confirm(`${objection(upset)} Drop what followed from it?`)) return true;
  throw new DataError('Nothing was changed.');
}

async function decide(args: TieCall, verdictFor: VerdictFor): Promise<void> {
  const isAgreed = await agreesToUpset(args, verdictFor);
  await changeSeason(args, (before, context) => {
    const { was, tie, verdict, season, upset } = attempt(before, args, verdictFor, context);
    if (upset.length && !isAgreed)
      throw new DataError(
        `${objection(upset)} Check the result, or give --force to drop what followed from it.`,
      );
    const view = cupView(season, was.cup);
    const now = tiesOf(view).find(({ id }) => id === tie.id)!;
    const known = new Set(tiesOf(was).map(({ matchId }) => matchId));
    const replaced = verdict && !isDue(tie) ? `, in place of ${describeTie(tie)}` : '';
    return {
      season,
      summary: `${view.cup.name}, ${tie.stage}: ${verdict ? describeTie(now) : `took out ${describeTie(tie)}`}${replaced}.`,
      ifUnchanged: `Nothing to change for ${describeTie(tie)}.`,
      details: [
        ...dueLines(tiesOf(view).filter(({ matchId }) => !known.has(matchId))),
        ...(view.winner ? [`${view.cup.name} goes to ${view.winner.name}.`] : []),
      ],
      warnings: [...upset.map((lost) => `${lost} no longer stands.`), ...disagreements([now])],
    };
  });
}

const betweenTwo = (parser: Parser) =>
  parser
    .positional('title', REQUIRED)
    .positional('first', REQUIRED)
    .positional('second', REQUIRED)
    .options(TIE_OPTIONS);

export const result = command({
  usage: 'result <title> <first> <second> <score>',
  summary: 'Enter or correct a tie’s score',
  examples: [['cup result Singles Bob Cy 3-1', 'Bob beat Cy']],
  options: (parser) => betweenTwo(parser).positional('score', REQUIRED),
  run(args) {
    const score = scoreArgument(args.score);
    return decide(args, (isTurned) => ({ score: isTurned ? (score.toReversed() as Score) : score }));
  },
});

export const walkover = command({
  usage: 'walkover <title> <first> <second>',
  summary: 'Give a tie to the first side, unplayed',
  examples: [['cup walkover Singles Bob Cy', 'Cy did not come']],
  options: betweenTwo,
  run: (args) => decide(args, (isTurned) => ({ walkover: isTurned ? 1 : 0 })),
});

export const clear = command({
  usage: 'clear <title> <first> <second>',
  summary: 'Take out a tie’s written result',
  examples: [['cup clear Singles Bob Cy', 'It was entered by mistake']],
  options: betweenTwo,
  run: (args) => decide(args, () => null),
});
