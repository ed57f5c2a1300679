import { NO_STATISTICS, parseStatistics, withGame, type Statistics } from '../../core/mahjongg/statistics.ts';
import type { Game } from '../../core/mahjongg/types.ts';
import type { MahjonggBoard } from './mahjongg-board.ts';

const KEY = 'mahjongg/statistics';

export async function loadStatistics(host: MahjonggBoard): Promise<Statistics> {
  const stored = await host.store.get(KEY);
  const statistics = parseStatistics(stored);
  if (!statistics) await host.setAside(KEY, stored);
  return statistics ?? NO_STATISTICS;
}

export async function recordGame(host: MahjonggBoard, game: Game): Promise<void> {
  // Loading sets unreadable statistics aside, so that the update cannot overwrite them.
  await loadStatistics(host);
  await host.store.update(KEY, (stored) => withGame(parseStatistics(stored) ?? NO_STATISTICS, game));
}

export const clearStatistics = (host: MahjonggBoard): Promise<void> => host.store.set(KEY, undefined);
