import { define } from '../shared/define.ts';
import { MahjonggBoard } from './mahjongg-board.ts';

define('mahjongg-board', MahjonggBoard);

export { MahjonggBoard };
export type { MahjonggEventMap, MahjonggState } from './state.ts';

declare global {
  interface HTMLElementTagNameMap {
    'mahjongg-board': MahjonggBoard;
  }
}
