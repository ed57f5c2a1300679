import { render } from 'lit';
import { startMatch } from '../../core/darts/match.ts';
import type { Darts501 } from './darts-501.ts';
import { slateView } from './views/slate.view.ts';

/** Does, while the element loads, what is slow only the first time, so that no key has to wait for it. */
export function warmUp(host: Darts501): void {
  const { seasons, saved, lobby, t } = host;
  const { hand } = saved;
  void [seasons.statistics, seasons.fileText, t('winCount', { wins: 0 })];
  if (!seasons.current) return;
  // A leg drawn off the page leaves its templates parsed and its code compiled.
  saved.hand = { match: startMatch({ ...lobby.terms, id: '', seed: 0 }, null) };
  render(slateView(host), new DocumentFragment());
  saved.hand = hand;
}
