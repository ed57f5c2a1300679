// The smallest game that uses all that the elements share.
import { html } from 'lit';
import { Background } from '../../../components/shared/background.ts';
import { define } from '../../../components/shared/define.ts';
import { GameElement } from '../../../components/shared/element/game-element.ts';
import { keyOf } from '../../../components/shared/keys.ts';
import { readVersion } from '../../../components/shared/storage/kinds.ts';
import { SavedGame } from '../../../components/shared/storage/saved-game.ts';
import createTasks from './counting.worker.ts';

const format = {
  read: readVersion(1, (stored) => {
    if (typeof stored !== 'number') throw new TypeError('not a tally');
  }),
  isWorthKeeping: (count) => count > 0,
};

class TallyGame extends GameElement {
  background = new Background(this, createTasks);
  saved = new SavedGame(this.store, this.notices, format);
  heard = '';
  constructor() {
    super();
    this.saved.subscribe((count) => (this.count = count));
  }
  async restore(key) {
    this.count = (await this.saved.open(key)) ?? 0;
  }
  add() {
    this.whenRestored(() => (this.saving = this.saved.save(++this.count)));
    this.requestUpdate();
    return this.saving;
  }
  handleKey(event) {
    this.heard += keyOf(event);
    if (event.key === '+') this.add();
    if (event.key === '?') this.ask();
    return /[+?]/.test(event.key);
  }
  ask() {
    this.dialogs.open({ title: 'Name', render: () => html`<input aria-label="Your name" data-focus />` });
  }
  renderGame() {
    return html`<button @click=${this.add}>Add</button><input aria-label="Name" />
      <button id="ask" @click=${this.ask}>Ask</button>`;
  }
}
define('tally-game', TallyGame);
