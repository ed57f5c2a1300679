import type { MatchSide, Terms } from '../../../core/darts/match.ts';
import type { Format } from '../../../core/darts/x01/format.ts';
import { activePeople, nameKey } from '../../../core/season/people.ts';
import type { Person } from '../../../core/season/types.ts';
import { TypedNumber } from '../../season/forms/typed-number.ts';
import type { SeasonStore } from '../../season/index.ts';
import { messages } from '../messages/index.ts';
import type { Session } from '../session.ts';
import { pairing } from '../sides.ts';
import type { LineUp } from '../stored/choices.ts';

const PLAYERS_NEEDED = { singles: 2, pairs: 4, alone: 1 };

interface Needs {
  session: Session;
  seasons: SeasonStore;
  /** In place of the season's own. */
  chosenStart(): number | undefined;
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
  /** What is in the name boxes of the welcome screen. */
  readonly names = ['', ''];
  /** The start of the side picked second. It holds for one match. */
  handicap?: number;

  readonly #needs: Needs;
  #pickedIds?: string[];
  #isSwapped = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get people(): Person[] {
    const season = this.#needs.seasons.current;
    return season ? activePeople(season) : [];
  }

  get #needed(): number {
    return PLAYERS_NEEDED[this.#needs.session.choices.lineUp];
  }

  /** The ids picked so far. Where the season has just enough players, they start out picked. */
  get picked(): string[] {
    const ids = this.people.map(({ id }) => id);
    const picked = this.#pickedIds ?? (ids.length === this.#needed ? ids : []);
    return picked.filter((id) => ids.includes(id)).slice(0, this.#needed);
  }

  /** The match as it stands to be played. Its sides may still be short of players. */
  get terms(): Terms<Format> {
    const { seasons, session, chosenStart } = this.#needs;
    const { lineUp, length, legs, sets, ...chosen } = session.choices;
    const own = session.season.settings.format;
    const format = { start: chosenStart() ?? own.start, in: chosen.in ?? own.in, out: chosen.out ?? own.out };
    const { picked } = this;
    const perSide = lineUp === 'pairs' ? 2 : 1;
    const sides: MatchSide[] = [{ players: picked.slice(0, perSide) }];
    const computer = lineUp === 'alone' ? chosen.computer : undefined;
    if (lineUp !== 'alone' || computer)
      sides.push({
        players: picked.slice(perSide),
        start: this.handicap === format.start ? undefined : this.handicap,
        computer,
      });
    if (this.#isSwapped) sides.reverse();
    const target = length && sides.length > 1 ? { legs, sets } : undefined;
    return { season: seasons.key!, format, sides, target };
  }

  get isReady(): boolean {
    return this.picked.length === this.#needed;
  }

  /** Picking on from a full line-up starts a new one; before that, picking someone again drops them. */
  readonly pick = (id: string): void => {
    const picked = this.isReady ? [] : this.picked;
    this.#pickedIds = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    this.#isSwapped = false;
    this.#announcePairing();
  };

  start(): void {
    if (!this.#needs.seasons.current) this.quickStart('singles');
    else if (this.isReady) {
      const { terms } = this;
      this.#pickedIds = this.handicap = undefined;
      this.#isSwapped = false;
      this.#needs.session.start(terms);
    }
  }

  /** Makes a first season of the names on the welcome screen. Two start at once; one picks an opponent. */
  readonly quickStart = (lineUp: LineUp): void => {
    const { session, seasons, openSeason, locale } = this.#needs;
    const t = messages(locale());
    const names = this.names.map((name, index) => name.trim() || t('player', { number: index + 1 }));
    if (nameKey(names[0]) === nameKey(names[1])) names[1] += ' 2';
    session.choose({ lineUp });
    openSeason(t('firstSeason'), names.slice(0, PLAYERS_NEEDED[lineUp]));
    if (lineUp === 'singles' && seasons.current) this.start();
  };

  /** Acts on a key, and says whether it did. */
  readonly press = (key: string): boolean => {
    const { seasons, requestUpdate, openMenu, openStatistics, confirmReopen } = this.#needs;
    const { people } = this;
    requestUpdate();
    if (key === '+') openMenu();
    else if (key === '0' && !this.typed.value && seasons.current) openStatistics();
    else if (this.typed.handleKey(key, people.length, (index) => this.pick(people[index].id))) return true;
    else if (key === 'Enter' || key === 'y') this.start();
    else if (key === 'n') this.#pickedIds = [];
    else if (key === 'Backspace') this.#pickedIds = this.picked.slice(0, -1);
    else if (key === 'r') confirmReopen();
    else if ((key === '*' || key === 's') && this.isReady) {
      this.#isSwapped = !this.#isSwapped;
      this.#announcePairing();
    } else return false;
    return true;
  };

  #announcePairing(): void {
    this.#needs.announce(pairing(this.#needs.session.season, this.terms.sides));
  }
}
