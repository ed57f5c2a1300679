import { changeRules } from '../../core/league/edits/rules.ts';
import { COMMON_AWARDS, rulesOfLeague } from '../../core/league/rules.ts';
import { TIE_BREAKS, type AwardBand, type Rules, type TieBreak } from '../../core/league/types.ts';
import { LANGUAGES } from '../../core/report/phrases/index.ts';
import { compact } from '../../core/season/edits/revise.ts';
import { plainForm } from '../../core/season/likeness/suggest.ts';
import type { Season } from '../../core/season/types.ts';
import { changeSeason } from '../changes/change.ts';
import { command, DRY_RUN, textOption, valueOption } from '../command.ts';
import { UsageError } from '../errors.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { cardName, describePoints, describeTieBreaks, TIE_BREAK_NAMES } from '../league/describe.ts';
import { findCard } from '../league/find.ts';
import { readPoints } from '../league/options.ts';
import { openSeason } from '../season-file.ts';
import { print } from '../terminal.ts';

const RANGES = ['visit', 'checkout', 'marks'] as const;

const pointsOption = (name: string, describe: string) =>
  valueOption(describe, (text) => readPoints(text, `--${name}`));

const readTieBreaks = (text: string): TieBreak[] =>
  (text === 'none' ? [] : text.split(',')).map((typed) => {
    const found = TIE_BREAKS.find((name) => plainForm(name) === plainForm(typed));
    if (found) return found;
    throw new UsageError(
      `There is no tie-break "${typed.trim()}". There are: ${Object.values(TIE_BREAK_NAMES).join(', ')}.`,
    );
  });

function readBand(text: string): AwardBand {
  const [points, ranges = ''] = text.split(':');
  const band: AwardBand = { points: readPoints(points.trim(), "A band's points") };
  for (const range of ranges.split(',')) {
    const [, what, from, to = from] = /^\s*(\w+) (\d+)(?:[-–](\d+))?\s*$/.exec(range) ?? [];
    const field = RANGES.find((name) => name === what?.toLowerCase());
    if (!field)
      throw new UsageError(
        `Write a band like "1: visit 95-115, checkout 61-84, marks 5", not "${text.trim()}".`,
      );
    band[field] = [Number(from), Number(to)];
  }
  return band;
}

const readAwards = (text: string): AwardBand[] =>
  text === 'none' ? [] : text === 'common' ? COMMON_AWARDS : text.split(';').map(readBand);

const describeBand = (band: AwardBand): string =>
  `${band.points}: ${RANGES.flatMap((field) => (band[field] ? `${field} ${[...new Set(band[field])].join('-')}` : [])).join(', ')}`;

function describeRules(season: Season): string[] {
  const rules = rulesOfLeague(season);
  return [
    `Points: ${describePoints(rules)}`,
    `Tie-breaks: ${describeTieBreaks(rules)}`,
    `Card: ${cardName(season, rules.card) ?? 'none, so any score stands'}`,
    ...(rules.awards ?? []).map((band) => `Award points ${describeBand(band)}`),
    ...(rules.language ? [`Language: ${rules.language}`] : []),
  ];
}

export const rules = command({
  usage: 'rules',
  summary: "Show or change a team league's points, tie-breaks and card",
  examples: [
    ['rules --card british --win 3 --draw 1', 'Six singles and three pairs, and three points a win'],
    ['rules --win 0 --draw 0 --each 1', 'A point a match, and nothing more'],
    ['rules --close-loss 1', 'A bonus point for losing 5-4'],
    ['rules --tie-breaks "wins,head to head"', 'Those still level share the place'],
  ],
  options: (parser) =>
    parser.options({
      card: textOption('british, british-team, american, one from "card add", or none'),
      win: pointsOption('win', 'Points for a win'),
      draw: pointsOption('draw', 'For a draw'),
      loss: pointsOption('loss', 'For a loss'),
      each: pointsOption('each', 'For each point scored on the card'),
      'close-loss': pointsOption('close-loss', 'A bonus for a close loss'),
      'close-margin': pointsOption('close-margin', 'The most that a close loss is by: 1 unless given'),
      'tie-breaks': valueOption(
        `In order, from: ${Object.values(TIE_BREAK_NAMES).join(', ')}; or none`,
        readTieBreaks,
      ),
      awards: valueOption(
        'Bands of award points, as "1: visit 95-115, checkout 61-84, marks 5; 2: …"; or common, or none',
        readAwards,
      ),
      language: { choices: Object.keys(LANGUAGES), describe: 'Of what is printed and published' },
      'dry-run': DRY_RUN,
      ...JSON_OPTIONS,
    }),
  run(args) {
    const { win, draw, loss, each, tieBreaks, awards, card, closeLoss, closeMargin, language } = args;
    const changes: Partial<Rules> = compact({ win, draw, loss, each, tieBreaks, language });
    if (awards) changes.awards = awards.length ? awards : undefined;
    if (
      !Object.keys(changes).length &&
      [card, closeLoss, closeMargin].every((value) => value === undefined)
    ) {
      const { path, season } = openSeason(args);
      const shown = { ...rulesOfLeague(season), id: undefined, seq: undefined, history: undefined };
      return args.json ? writeJson(shown, args, path) : print(describeRules(season).join('\n'));
    }
    return changeSeason(args, (before, context) => {
      if (card !== undefined) changes.card = card === 'none' ? undefined : findCard(before, card).id;
      const earlier = rulesOfLeague(before).closeLoss;
      const points = closeLoss ?? earlier?.points;
      if (closeMargin !== undefined && !points)
        throw new UsageError('--close-margin needs a bonus. Give --close-loss too.');
      if (points !== undefined)
        changes.closeLoss = points ? { points, margin: closeMargin ?? earlier?.margin ?? 1 } : undefined;
      const season = changeRules(before, changes, context);
      return {
        season,
        summary: "Changed the league's rules.",
        details: describeRules(season),
        ifUnchanged: 'Those are the rules already.',
      };
    });
  },
});
