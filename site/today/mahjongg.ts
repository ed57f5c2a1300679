import { KEYS, progressKind } from '../../components/mahjongg-board/stored.ts';
import { streakOf } from '../../core/mahjongg/daily.ts';
import { isUnderWay, tilesLeft } from '../../core/mahjongg/game.ts';
import { NO_PROGRESS } from '../../core/mahjongg/progress.ts';
import { readSave } from '../../core/mahjongg/save.ts';
import type { Game } from '../../core/mahjongg/types.ts';
import { seedOfDay } from '../../core/random.ts';
import { t } from '../page/words.ts';
import type { InHand, News } from './news.ts';
import { gameKey, wholeGame, type Snapshot } from './storage.ts';

const inHand = (game: Game): InHand => [
  t(game.puzzle ? 'frontPuzzle' : 'frontDeal'),
  t('frontTiles', { left: tilesLeft(game), tiles: game.layout.slots.length }),
];

export function newsOf(stored: Snapshot, today: Date): News {
  const day = seedOfDay(today);
  const game = stored.get(gameKey('mahjongg-board'), wholeGame(readSave));
  const { days, daysOnTime, puzzles } = stored.get(KEYS.progress, progressKind) ?? NO_PROGRESS;
  return {
    mahjongg: game && isUnderWay(game) ? inHand(game) : undefined,
    dailyDeal: {
      done: days.includes(day) ? t('frontCleared') : undefined,
      streak: streakOf(daysOnTime, day),
    },
    dailyPuzzle: {
      done: puzzles.includes(day) ? t('frontSolved') : undefined,
      streak: streakOf(puzzles, day),
    },
  };
}
