import { cricketPositionOf } from '../../../core/darts/cricket/opponent.ts';
import { DARTS_A_VISIT } from '../../../core/darts/game-kind.ts';
import { gameNameOf } from '../../../core/darts/game-format.ts';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import type { Turn } from '../../../core/darts/x01/turn.ts';
import type { Season } from '../../../core/season/types.ts';
import type { FormContext } from '../../season/index.ts';
import { button } from '../../shared/controls.ts';
import { formatPercent } from '../../shared/translate.ts';
import { coachMessages } from '../coach/messages/index.ts';
import { openAim } from '../dialogs/aim.view.ts';
import { isCricketMatch, isX01Match, readings, scoredLeg, type DartsMatch } from '../games.ts';
import { playerAt, playerTurnsOf } from '../sides.ts';
import { adviceView, spotView, type Hints } from '../views/advice.view.ts';
import type { Coach } from './coach.ts';

interface Needs {
  context: FormContext;
  coach: Coach;
  openRoutes(turn: Turn): void;
  askAverages(): void;
}

/** What the coach, or the game itself, has to say to each side. */
export function hintsFor(
  { context, coach, openRoutes, askAverages }: Needs,
  season: Season,
  match: DartsMatch,
): Hints {
  const { locale } = context;
  const t = coachMessages(locale);
  const { thrower } = scoredLeg(match);
  if (thrower === null) return { advice: [], chances: [] };
  const players = match.sides.map((_, side) => playerAt(season, match, side));
  const asks = players.map(
    (player) => player && coach.needsAverageOf(player) && button(t('giveAverage'), askAverages),
  );

  if (isCricketMatch(match)) {
    const advice = coach.cricketAdviceFor(cricketPositionOf(match)!, players[thrower]);
    return {
      advice: players.map((_, side) => (side === thrower && advice ? adviceView(locale, advice) : '')),
      chances: asks,
    };
  }
  if (!isX01Match(match)) {
    const advice = readings(match).map(({ score, target, ladder }, side) => {
      const dartsLeft = DARTS_A_VISIT - (side === thrower ? match.visitSoFar.length : 0);
      if (ladder) return checkoutRoutes(score, dartsLeft)[0]?.join(' ');
      return gameNameOf(match.format) === 'bobs27' && side === thrower ? target : '';
    });
    return { advice, chances: [] };
  }
  const turns = playerTurnsOf(season, match);
  const advice = turns.map((turn) => coach.adviceFor(turn));
  const chances = coach
    .winChances(turns, thrower)
    .map((chance) => chance && t('chance', { chance: formatPercent(locale, chance) }));
  return {
    advice: turns.map((turn, side) =>
      adviceView(locale, advice[side], {
        onRoutes: () => openRoutes(turn),
        onAim: (route) => openAim(context, turn.remaining, route),
      }),
    ),
    chances: asks.map((ask, side) => ask || chances[side]),
    aside: spotView(locale, advice[thrower]),
  };
}
