import { define } from '../shared/define.ts';
import { DartsLive } from './darts-live.ts';

define('darts-live', DartsLive);

export { DartsLive };
export type { DartsLiveEvents } from './state.ts';

declare global {
  interface HTMLElementTagNameMap {
    'darts-live': DartsLive;
  }
}
