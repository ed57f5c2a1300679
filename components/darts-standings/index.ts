import { define } from '../shared/define.ts';
import { DartsStandings } from './darts-standings.ts';

define('darts-standings', DartsStandings);

export { DartsStandings };
export type { DartsStandingsEvents } from './state.ts';

declare global {
  interface HTMLElementTagNameMap {
    'darts-standings': DartsStandings;
  }
}
