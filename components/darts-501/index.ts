import { define } from '../shared/define.ts';
import { Darts501 } from './darts-501.ts';

define('darts-501', Darts501);

export { Darts501 };
export type { DartsEventMap, DartsState } from './state.ts';

declare global {
  interface HTMLElementTagNameMap {
    'darts-501': Darts501;
  }
}
