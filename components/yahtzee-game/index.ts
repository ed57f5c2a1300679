import { define } from '../shared/define.ts';
import { YahtzeeGame } from './yahtzee-game.ts';

define('yahtzee-game', YahtzeeGame);

export { YahtzeeGame };
export type { YahtzeeEvents, YahtzeeState } from './state.ts';

declare global {
  interface HTMLElementTagNameMap {
    'yahtzee-game': YahtzeeGame;
  }
}
