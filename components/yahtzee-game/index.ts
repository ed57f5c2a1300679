import { define } from '../shared/define.ts';
import { YahtzeeGame } from './yahtzee-game.ts';

define('yahtzee-game', YahtzeeGame);

export { YahtzeeGame };

declare global {
  interface HTMLElementTagNameMap {
    'yahtzee-game': YahtzeeGame;
  }
}
