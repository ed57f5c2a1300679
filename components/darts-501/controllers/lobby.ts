import { isPractice, type GameFormat } from '../../../core/darts/game-format.ts';
import type { MatchLength } from '../../../core/darts/match-score.ts';
import { MOST_SIDES, type Computer, type MatchSide, type Terms } from '../../../core/darts/match.ts';
import { STANDARD_FORMAT, type Format } from '../../../core/darts/x01/format.ts';
import { activePeople, nameKey } from '../../../core/season/people.ts';
import type { Person } from '../../../core/season/types.ts';
import { TypedNumber } from '../../season/forms/typed-number.ts';
import type { SeasonStore } from '../../season/index.ts';
import { messages } from '../messages/index.ts';
import type { Session } from '../session.ts';

interface Needs {
  session: Session;
  seasons: SeasonStore;
  /** The x01 game to play, given the season's own. */
  chosenFormat(own: Format): Format;
  /** The season is current at once, unless it is refused. */
  openSeason(title: string, names: string[]): void;
  locale(): string;
  announce(text: string): void;
  requestUpdate(): void;
  openMenu(): void;
  openStatistics(): void;
  confirmReopen(): void;
}

/** Who plays next, and on what terms. */
export class Lobby {
  readonly typed = new TypedNumber();
  /** Before there is a season: how many sides play, and what is in their name boxes. */
  sideCount = 2;
  readonly names: string[] = [];
  /** Starts of their own, by the order in which the sides were picked. They hold for one match. */
  handicaps: (number | undefined)[] = [];

  readonly #needs: Needs;
  #pickedIds?: string[];
  /** How often the first throw has been passed on. */
  #swaps = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get people(): Person[] {
    const season = this.#needs.seasons.current;
    return season ? activePeople(season) : [];
  }

  get x01Format(): Format {
    return this.#needs.chosenFormat(this.#needs.seasons.current?.settings.format ?? STANDARD_FORMAT);
  }

  get format(): GameFormat {
    return this.#needs.session.choices.game ?? this.x01Format;
  }

  get sideSize(): number {
    const { sideSize, lineUp } = this.#needs.session.choices;
    return isPractice(this.format) ? 1 : (sideSize ?? (lineUp === 'pairs' ? 2 : 1));
  }

  get computer(): Computer | undefined {
    const { lineUp, computer } = this.#needs.session.choices;
    return lineUp === 'alone' && !isPractice(this.format) ? computer : undefined;
  }

  /** Of people. */
  get mostSides(): number {
    return MOST_SIDES - (this.computer ? 1 : 0);
  }

  /** The ids picked so far. Where the season has no more players than two sides need, they start out picked. */
  get picked(): string[] {
    const ids = this.people.map(({ id }) => id);
    const picked = this.#pickedIds ?? (ids.length <= 2 * this.sideSize ? ids : []);
    return picked.filter((id) => ids.includes(id)).slice(0, this.mostSides * this.sideSize);
  }

  /** Those who are picked, or until someone is, the last match's. */
  get #players(): string[] {
    const { picked, people } = this;
    const { lastPlayers = [] } = this.#needs.session.choices;
    const areHere = lastPlayers.every((id) => people.some((person) => person.id === id));
    return picked.length || this.#pickedIds || !areHere ? picked : lastPlayers;
  }

  /** For the name boxes: one for each player. */
  get boxes(): string[] {
    const length = Math.min(this.sideCount, this.mostSides) * this.sideSize;
    return Array.from({ length }, (_, index) => this.names[index] ?? '');
  }

  /** In the order picked. The last may still be short of players. */
  get sides(): MatchSide[] {
    const { sideSize, computer, format, x01Format } = this;
    const players = this.#players;
    const sides: MatchSide[] = [];
    for (let first = 0; first < players.length; first += sideSize)
      sides.push({ players: players.slice(first, first + sideSize) });
    if (computer) sides.push({ players: [], computer });
    const isEven = (start?: number): boolean => 'game' in format || start === x01Format.start;
    return sides.map((side, index) =>
      isEven(this.handicaps[index]) ? side : { ...side, start: this.handicaps[index] },
    );
  }

  get terms(): Terms<GameFormat> {
    const { sides, format } = this;
    const first = this.#swaps % sides.length;
    return {
      season: this.#needs.seasons.key!,
      format,
      sides: [...sides.slice(first), ...sides.slice(0, first)],
      target: sides.length > 1 ? this.length : undefined,
    };
  }

  get length(): MatchLength | undefined {
    const { length, legs, sets, allLegs } = this.#needs.session.choices;
    if (isPractice(this.format)) return undefined;
    return length ? { legs, sets } : allLegs ? { allLegs } : undefined;
  }

  get isReady(): boolean {
    const { length } = this.#players;
    return !this.#needs.seasons.current || (length > 0 && length % this.sideSize === 0);
  }

  /** `Ann – Bob (301)`, with a handicap in brackets and dots for a partner still to be picked. */
  get pairing(): string {
    return this.terms.sides
      .map((side) => this.nameOf(side) + (side.start ? ` (${side.start})` : ''))
      .join(' – ');
  }

  nameOf({ players, computer }: MatchSide): string {
    const { people } = this;
    const nameAt = (_: unknown, index: number): string =>
      people.find(({ id }) => id === players[index])?.name ?? '…';
    return computer?.name ?? Array.from({ length: this.sideSize }, nameAt).join(' & ');
  }

  /** Picking someone again drops them. */
  readonly pick = (id: string, picked = this.picked): void => {
    this.#pickedIds = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    this.#swaps = 0;
    this.#needs.announce(this.pairing);
  };

  start(): void {
    const { seasons, session } = this.#needs;
    if (!seasons.current) this.#openFirstSeason();
    if (!seasons.current || !this.isReady) return;
    const { terms } = this;
    session.choose({ lastPlayers: this.#players });
    this.#pickedIds = undefined;
    this.handicaps = [];
    this.#swaps = 0;
    session.start(terms);
  }

  /** Acts on a key, and says whether it did. */
  readonly press = (key: string): boolean => {
    const { seasons, requestUpdate, announce, openMenu, openStatistics, confirmReopen } = this.#needs;
    const { people } = this;
    // Numbers name the whole line-up, whoever started out picked.
    const pickAt = (index: number): void => this.pick(people[index].id, this.#pickedIds ? this.picked : []);
    requestUpdate();
    if (key === '+') openMenu();
    else if (key === '0' && !this.typed.value && seasons.current) openStatistics();
    else if (this.typed.handleKey(key, people.length, pickAt)) return true;
    else if (key === 'Enter' || key === 'y') this.start();
    else if (key === 'n') this.#pickedIds = [];
    else if (key === 'Backspace') this.#pickedIds = this.picked.slice(0, -1);
    else if (key === 'r') confirmReopen();
    else if ((key === '*' || key === 's') && this.isReady) {
      this.#swaps++;
      announce(this.pairing);
    } else return false;
    return true;
  };

  /** Makes a season of the names in the boxes, and picks them all. */
  #openFirstSeason(): void {
    const { openSeason, locale } = this.#needs;
    const t = messages(locale());
    const names: string[] = [];
    for (const [index, typed] of this.boxes.entries()) {
      let name = typed.trim() || t('player', { number: index + 1 });
      while (names.some((other) => nameKey(other) === nameKey(name))) name += ` ${index + 1}`;
      names.push(name);
    }
    openSeason(t('firstSeason'), names);
    this.#pickedIds = this.people.map(({ id }) => id);
  }
}
