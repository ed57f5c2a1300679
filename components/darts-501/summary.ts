// How a match or a practice game ended, as the screen and the picture both show it.
import { isCricket, isPractice } from '../../core/darts/game-format.ts';
import { currentLeg, isSettled, tally } from '../../core/darts/match.ts';
import { practiceResult } from '../../core/darts/practice/result.ts';
import { matchSummary, type Summary } from '../../core/darts/summary.ts';
import type { Season } from '../../core/season/types.ts';
import { formatText, joinFacts } from '../season/describe.ts';
import { seasonMessages } from '../season/messages/index.ts';
import { formatNumber } from '../shared/translate.ts';
import { scoredLeg, type DartsMatch } from './games.ts';
import { messages } from './messages/index.ts';
import { bestsOf } from './records.ts';
import { nameOf } from './sides.ts';

export interface Ending {
  headline: string;
  /** `2–1`. */
  score: string;
  caption: string;
  names: string[];
  /** A figure for each side. A row that none has is left out. */
  rows: { label: string; values: string[] }[];
}

type Figures = [label: string, values: (string | number | null | undefined)[]][];

export const hasEnded = (match: DartsMatch): boolean =>
  isPractice(match.format) ? isSettled(currentLeg(match)) : tally(match).isOver;

function matchFigures(locale: string, match: DartsMatch): Figures {
  const [t, seasonText] = [messages(locale), seasonMessages(locale)];
  const sides = matchSummary(match);
  const each = (figure: Exclude<keyof Summary, 'doubles'>, decimals = 0): (string | null)[] =>
    sides.map((side) => (side[figure] === null ? null : formatNumber(locale, side[figure], decimals)));
  return [
    [seasonText('legsWon'), each('legsWon')],
    [t('average'), each('average', 2)],
    [seasonText('mpr'), each('mpr', 2)],
    [seasonText('firstNine'), each('firstNine', 2)],
    [seasonText('bestLeg'), each('bestLeg')],
    [t(isCricket(match.format) ? 'mostMarks' : 'highScore'), each('bestVisit')],
    [seasonText('highFinish'), each('highFinish')],
    ['100+', each('tons')],
    ['140+', each('tonForties')],
    ['180', each('maximums')],
    [t('doublesHit'), sides.map(({ doubles }) => doubles && `${doubles.hits}/${doubles.darts}`)],
  ];
}

export function endingOf(locale: string, season: Season, match: DartsMatch): Ending {
  const [t, seasonText] = [messages(locale), seasonMessages(locale)];
  const { format, sides, target } = match;
  const names = sides.map((side) => nameOf(season, side));
  const caption = joinFacts(formatText(locale, format), season.settings.title);
  const rowsOf = (figures: Figures): Ending['rows'] =>
    figures
      .filter(([, values]) => values.some((value) => value !== null && value !== undefined))
      .map(([label, values]) => ({ label, values: values.map((value) => `${value ?? '–'}`) }));

  if (!isPractice(format)) {
    const { legs, sets, winner } = tally(match);
    return {
      headline: winner === null ? t('drawn') : t('winsMatch', { name: names[winner] }),
      score: ((target?.sets ?? 1) > 1 ? sets : legs).join('–'),
      caption,
      names,
      rows: rowsOf(matchFigures(locale, match)),
    };
  }
  const leg = scoredLeg(match);
  const results = sides.map((_, side) => practiceResult(format, leg, side));
  const bests = sides.map((side) => bestsOf(season, format, side));
  const signed = new Intl.NumberFormat(locale, { signDisplay: 'exceptZero', maximumFractionDigits: 1 });
  const label = { clock: seasonText('darts'), bobs27: t('total'), 121: seasonText('highFinish') }[
    format.game
  ];
  return {
    headline: sides.length > 1 ? t('winsMatch', { name: names[leg.winner!] }) : names[0],
    score: `${results[leg.winner!]}`,
    caption,
    names,
    rows: rowsOf([
      [label, results],
      [t('personalBest'), bests.map((own) => own?.best)],
      [
        seasonText('trend'),
        bests.map((own) => (typeof own?.trend === 'number' ? signed.format(own.trend) : null)),
      ],
    ]),
  };
}
