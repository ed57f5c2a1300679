// A tab with all three games' storage, and no screen.
import * as mahjongg from '../../../components/mahjongg-board/stored.ts';
import { SeasonStore } from '../../../components/season/store/season-store.ts';
import { SavedGame } from '../../../components/shared/storage/saved-game.ts';
import { Store } from '../../../components/shared/storage/store.ts';
import { Session } from '../../../components/yahtzee-game/session.ts';
import * as yahtzee from '../../../components/yahtzee-game/stored.ts';
import { startGame, takePair, tilesLeft } from '../../../core/mahjongg/game.ts';
import { toSave } from '../../../core/mahjongg/save.ts';
import { resultOf } from '../../../core/mahjongg/statistics.ts';
import { addGames } from '../../../core/season/edits/games.ts';
import { findPerson } from '../../../core/season/people.ts';
import { currentOffers, isOver } from '../../../core/yahtzee/game.ts';
import { resultsOf } from '../../../core/yahtzee/history.ts';
import { firstSetup } from '../../../core/yahtzee/setup.ts';
import { scoreName } from './record.js';

export const TITLE = 'League';
export const PLAYERS = ['Ann', 'Bob'];

const FACES = [0, 0, 1, 1, 2, 2, 3, 3];
const LAYOUT = { name: 'Row', slots: FACES.map((_, index) => [4 * index, 0, 0]) };

/** Gives each leg, save and deal a name of its own. */
let serial = 0;

/** Tells the record which game each save was played on from. */
class WatchedGame extends SavedGame {
  held;
  #record;
  #key;

  constructor(store, format, record) {
    super(store, { offerDisplacedGame() {} }, format);
    this.#record = record;
    this.subscribe((game) => (this.held = game));
  }

  async open(key) {
    this.#key = key;
    return (this.held = await super.open(key));
  }

  save(game) {
    this.#record.playedOn(this.#key, this.held, game);
    this.held = game;
    return super.save(game);
  }
}

export class Tab {
  #record;
  #seasonKey;

  constructor(database, record) {
    this.database = database;
    this.#record = record;
    const store = (this.store = new Store({ addController() {}, requestUpdate() {} }, database));
    this.seasons = new SeasonStore(store);
    this.history = store.value(yahtzee.HISTORY_KEY, yahtzee.historyKind);
    this.dice = new Session(new WatchedGame(store, yahtzee.gameFormat, record));
    this.dice.subscribe(({ type, save }) => type === 'finished' && this.#addScores(save));
    this.board = new WatchedGame(store, mahjongg.gameFormat, record);
    this.saves = store.folder(mahjongg.KEYS.saves, mahjongg.saveKind);
    this.statistics = store.value(mahjongg.KEYS.statistics, mahjongg.statisticsKind);
  }

  async load() {
    this.store.hostConnected();
    await Promise.all([
      ...[this.seasons, this.history, this.saves, this.statistics].map((stored) => stored.load()),
      this.dice.open('game/yahtzee', () => this.#newDice()),
      this.board.open('game/mahjongg'),
    ]);
    await this.seasons.open(TITLE, PLAYERS);
    // As a match in hand does, it keeps the key that the season had when it began.
    this.#seasonKey = this.seasons.key;
  }

  close(lastWriteLands) {
    this.database.close(lastWriteLands);
    this.store.hostDisconnected();
  }

  startLeg() {
    this.seasons.holdSteady(true);
  }

  finishLeg() {
    const id = `leg-${++serial}`;
    this.#record.legs.add(id);
    void this.seasons.edit((season, context) => {
      const sides = PLAYERS.map((name) => ({ players: [findPerson(season, name).id] }));
      return addGames(season, [{ id, sides, winner: 0 }], context);
    }, this.#seasonKey);
    this.seasons.holdSteady(false);
  }

  playDice(moves) {
    const { dice } = this;
    for (let move = 0; move < moves; move++)
      if (isOver(dice.game)) dice.start(this.#newDice());
      else dice.play(dice.game.dice.length ? { score: currentOffers(dice.game)[0].row } : { roll: true });
  }

  takeTiles() {
    const { held } = this.board;
    const game = held && tilesLeft(held) ? held : this.#newBoard();
    const next = takePair(game, 2 * game.played, 2 * game.played + 1);
    void this.board.save(toSave(next));
    if (tilesLeft(next)) return;
    this.#record.boardsCleared++;
    void this.statistics.change(resultOf(next));
  }

  saveBoard() {
    const name = `save-${++serial}`;
    this.#record.saves.add(name);
    void this.saves.change(name, { ...toSave(this.board.held ?? this.#newBoard()), savedAt: serial });
  }

  #newDice() {
    return { setup: firstSetup(++serial), attributes: '{}' };
  }

  #newBoard() {
    return startGame(LAYOUT, { seed: ++serial, random: false, faces: FACES });
  }

  #addScores(save) {
    const results = [...resultsOf(save).values()];
    for (const result of results) this.#record.scores.add(scoreName(result));
    void this.history.change({ add: results });
  }
}
