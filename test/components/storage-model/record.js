// What the players did, kept outside any storage, to hold the database against.
import { KEYS } from '../../../components/mahjongg-board/stored.ts';
import { HISTORY_KEY } from '../../../components/yahtzee-game/stored.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';

export const scoreName = ({ id, score }) => `${id} ${score}`;

function differences(what, recorded, found) {
  const counts = new Map([...recorded].map((name) => [name, 0]));
  for (const name of found) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .filter(([name, count]) => count !== Number(recorded.has(name)))
    .map(([name, count]) => `${what} ${name} is stored ${count} times`);
}

export class Record {
  legs = new Set();
  scores = new Set();
  saves = new Set();
  /** A count, unlike the others, shows a change that is applied twice. */
  boardsCleared = 0;

  /** For each saved game in hand, as JSON: the one that it was played on from. */
  #parents = new Map();
  #gameKeys = new Set();
  #faults = [];

  playedOn(key, from, to) {
    const [parent, child] = [from, to].map((game) => JSON.stringify(game));
    this.#gameKeys.add(key);
    if (parent !== child && !this.#parents.has(child)) this.#parents.set(child, parent);
  }

  /** A game in hand may only ever be replaced by one that grew from it. */
  stored(key, before, after) {
    if (!this.#gameKeys.has(key) || before === undefined) return;
    const replaced = JSON.stringify(before);
    let game = JSON.stringify(after);
    while (game && game !== replaced) game = this.#parents.get(game);
    if (!game) this.#faults.push(`an older game replaced a newer under ${key}`);
  }

  /** Every way in which the database, as a map, is not what was played. */
  faultsIn(data) {
    const namesIn = (prefix) =>
      [...data.keys()].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    const seasons = namesIn('season/').map((name) => parseSeason(data.get(`season/${name}`)));
    const legs = seasons.flatMap(({ games }) => games.map(({ id }) => id));
    const cleared = data.get(KEYS.statistics)?.records[0].played ?? 0;
    const playedOnFrom = new Set(this.#parents.values());
    return [
      ...this.#faults,
      ...differences('leg', this.legs, legs),
      ...differences('score', this.scores, data.get(HISTORY_KEY)?.results.map(scoreName) ?? []),
      ...differences('save', this.saves, namesIn(KEYS.saves)),
      ...(seasons.length === 1 ? [] : [`there are ${seasons.length} seasons`]),
      ...(cleared === this.boardsCleared ? [] : [`${this.boardsCleared} boards are counted as ${cleared}`]),
      ...[...this.#gameKeys]
        .filter((key) => playedOnFrom.has(JSON.stringify(data.get(key))))
        .map((key) => `the last moves under ${key} are lost`),
      ...namesIn('unreadable/').map((name) => `${name} was set aside`),
    ];
  }
}
