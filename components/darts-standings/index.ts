import { define } from '../shared/define.ts';
import { DartsStandings } from './darts-standings.ts';

define('darts-standings', DartsStandings);

export { DartsStandings };

declare global {
  interface HTMLElementTagNameMap {
    'darts-standings': DartsStandings;
  }
}
