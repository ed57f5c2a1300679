// The front page's news: today's games, what waits to be continued, and the leagues.
import type { News } from '../today/news.ts';
import { showDay, showNews } from '../today/show.ts';
import { takeSnapshot } from '../today/storage.ts';

/** A game's rules are loaded only if it has stored something. */
const READERS = [
  { keys: /^(game\/)?yahtzee/, load: () => import('../today/yahtzee.ts') },
  { keys: /^(game\/)?mahjongg/, load: () => import('../today/mahjongg.ts') },
  { keys: /^season\//, load: () => import('../today/darts.ts') },
];

async function refresh(): Promise<void> {
  const today = new Date();
  const stored = await takeSnapshot();
  const needed = READERS.filter(({ keys }) => stored.keys.some((key) => keys.test(key)));
  const parts = await Promise.all(needed.map(async ({ load }) => (await load()).newsOf(stored, today)));
  const news: News = Object.assign({}, ...parts);
  showDay(today, news.rules);
  showNews(news);
}

showDay(new Date());
void refresh();
// After Back, a game in another tab, or a night in a pocket.
addEventListener('pageshow', ({ persisted }) => persisted && refresh());
document.addEventListener('visibilitychange', () => document.hidden || refresh());
