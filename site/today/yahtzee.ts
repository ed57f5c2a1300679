import { HISTORY_KEY, historyKind } from '../../components/yahtzee-game/stored.ts';
import { seedOfDay } from '../../core/random.ts';
import { dailyResults, dailyStreak } from '../../core/yahtzee/daily.ts';
import { cardAt, currentRound, isInProgress, type Game } from '../../core/yahtzee/game.ts';
import { RULES } from '../../core/yahtzee/rules.ts';
import { readSave } from '../../core/yahtzee/save.ts';
import { t } from '../page/words.ts';
import type { InHand, News } from './news.ts';
import { gameKey, wholeGame, type Snapshot } from './storage.ts';

function inHand(game: Game): InHand {
  const { rules, players } = game.setup;
  const scores = players.map(({ name }, seat) => {
    const points = cardAt(game, seat).total;
    if (players.length === 1) return t('frontPoints', { points });
    return t('frontScore', { name: name || t('frontPlayer', { number: seat + 1 }), points });
  });
  return [
    t('frontTurn', { turn: currentRound(game) + 1, turns: RULES[rules].rows.length }),
    scores.join(' · '),
  ];
}

export function newsOf(stored: Snapshot, today: Date): News {
  const game = stored.get(gameKey('yahtzee-game'), wholeGame(readSave))?.game;
  const results = stored.get(HISTORY_KEY, historyKind)?.results ?? [];
  const result = dailyResults(results).get(seedOfDay(today));
  return {
    yahtzee: game && isInProgress(game) ? inHand(game) : undefined,
    rules: game?.setup.rules,
    dailyGame: {
      done: result && t('frontPoints', { points: result.score }),
      streak: dailyStreak(results, today),
    },
  };
}
