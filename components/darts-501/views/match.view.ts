// A match on the slate, put together from its parts.
import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Landing } from '../../../core/darts/coach/opponent.ts';
import { isPractice } from '../../../core/darts/game-format.ts';
import type { Statistics } from '../../../core/season/statistics/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { isCricketMatch, readings, type DartsMatch } from '../games.ts';
import { messages } from '../messages/index.ts';
import { bestsOf, recordsFor } from '../records.ts';
import { stateOf } from '../state.ts';
import { endingOf, hasEnded } from '../summary.ts';
import type { Hints } from './advice.view.ts';
import { boardView } from './board.view.ts';
import { chalkView } from './chalk.view.ts';
import { cricketView } from './cricket.view.ts';
import { entryLine, keysView, watchLine, type Pad } from './pad.view.ts';
import { dudText, questionView } from './question.view.ts';
import { scoresView } from './scores.view.ts';
import { summaryView } from './summary.view.ts';

interface MatchInView {
  season: Season;
  /** Only x01 in play has a use for them, and a long season's take time. */
  statistics?: Statistics;
  match: DartsMatch;
  entry: Pad;
  hints: Hints;
  /** The computer's darts that are in the board. */
  landings: Landing[];
  news: string;
}

const GAMES_CHARTED = 20;

function trendView(
  locale: string,
  { season, match: { format, sides } }: MatchInView,
  names: string[],
): unknown {
  if (!isPractice(format)) return undefined;
  const lines = sides.flatMap((side, index) => {
    const results = bestsOf(season, format, side)?.results.slice(-GAMES_CHARTED) ?? [];
    return results.length > 1 ? { name: names[index], values: results.map(({ value }) => value) } : [];
  });
  return lines.length ? lineChart(locale, messages(locale)('latestGames'), lines) : undefined;
}

function padView(
  locale: string,
  { match, entry, landings }: MatchInView,
  names: string[],
  thrower: number | null,
): TemplateResult {
  const { step, problem, press } = entry;
  const inCricket = isCricketMatch(match);
  const board = (onDart?: (name: string) => void): TemplateResult =>
    cricketView(locale, { names, marks: readings(match).map(({ marks }) => marks!), thrower, onDart });
  if (step === 'computer' || (landings.length && !(inCricket && step === 'visit')))
    return html`${watchLine(locale, landings, () => press('r'))}
    ${inCricket ? board() : boardView({ label: messages(locale)('board'), marks: landings })}`;
  if (step === 'visit')
    return html`${entryLine(locale, match, entry, landings)}${inCricket ? board(entry.enterDart) : keysView(locale, entry)}`;
  return questionView(locale, { match, names, problem, press, finishChoices: entry.finishChoices });
}

export function matchView(locale: string, view: MatchInView): TemplateResult {
  const { season, statistics, match, entry, hints, news } = view;
  const state = stateOf(season, match);
  const names = state.sides.map(({ name }) => name);
  if (hasEnded(match)) {
    const actions = {
      mayRepeat: !match.fixture && !match.tie,
      dud: dudText(locale, match, names),
      news,
      press: entry.press,
    };
    return summaryView(locale, endingOf(locale, season, match), actions, trendView(locale, view, names));
  }
  return html`${scoresView(locale, { season, match, state, standings: statistics?.standings ?? [], ...hints })}
    <div class=${classMap({ pad: true, drawn: entry.mode === 'board' })} part="keypad">
      ${padView(locale, view, names, state.thrower)}
    </div>
    ${chalkView(locale, {
      match,
      records: recordsFor(locale, season, statistics, match),
      correcting: entry.correcting,
      news,
      aside: hints.aside,
      onCorrect: entry.correct,
    })}`;
}
