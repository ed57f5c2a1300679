import { define } from '../shared/define.ts';
import { DartsLeague } from './darts-league.ts';

define('darts-league', DartsLeague);

export { DartsLeague };
export type { DartsLeagueEvents, LeagueState } from './state.ts';

declare global {
  interface HTMLElementTagNameMap {
    'darts-league': DartsLeague;
  }
}
