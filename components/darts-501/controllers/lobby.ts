import type { Contestant, Terms } from '../../../core/darts/match.ts';
import { activePeople, nameKey } from '../../../core/season/people.ts';
import type { Person } from '../../../core/season/types.ts';
import { chosenStart, openSeason } from '../attributes.ts';
import type { Darts501 } from '../darts-501.ts';
import { openMainMenu } from '../dialogs/main-menu.ts';
import type { Choices } from './saved-game.ts';
import { openStatistics } from '../../season/index.ts';
import { TypedNumber } from '../../season/forms/typed-number.ts';
import { pairing } from '../sides.ts';

const PLAYERS_NEEDED = { singles: 2, pairs: 4, alone: 1 };

/** Who plays next, and on what terms. */
export class Lobby {
  readonly typed = new TypedNumber();
  /** The start of the side picked second. It holds for one match. */
  handicap?: number;

  readonly #host: Darts501;
  #pickedIds?: string[];
  #isSwapped = false;

  constructor(host: Darts501) {
    this.#host = host;
  }

  get people(): Person[] {
    const season = this.#host.seasons.current;
    return season ? activePeople(season) : [];
  }

  get needed(): number {
    return PLAYERS_NEEDED[this.#host.saved.choices.lineUp];
  }

  /** The ids picked so far. Where the season has just enough players, they start out picked. */
  get picked(): string[] {
    const ids = this.people.map(({ id }) => id);
    const picked = this.#pickedIds ?? (ids.length === this.needed ? ids : []);
    return picked.filter((id) => ids.includes(id)).slice(0, this.needed);
  }

  /** The match as it stands to be played. Its sides may still be short of players. */
  get terms(): Omit<Terms, 'id' | 'seed'> {
    const { seasons, saved } = this.#host;
    const { lineUp, length, legs, sets, ...chosen } = saved.choices;
    const own = seasons.current!.settings.format;
    const format = {
      start: chosenStart(this.#host) ?? own.start,
      in: chosen.in ?? own.in,
      out: chosen.out ?? own.out,
    };
    const { picked } = this;
    const perSide = lineUp === 'pairs' ? 2 : 1;
    const sides: Contestant[] = [{ players: picked.slice(0, perSide) }];
    const computer = lineUp === 'alone' ? chosen.computer : undefined;
    if (lineUp !== 'alone' || computer)
      sides.push({
        players: picked.slice(perSide),
        start: this.handicap === format.start ? undefined : this.handicap,
        computer,
      });
    if (this.#isSwapped) sides.reverse();
    return { season: seasons.key!, format, sides, target: length && sides[1] && { legs, sets } };
  }

  get isReady(): boolean {
    return this.picked.length === this.needed;
  }

  /** Picking on from a full line-up starts a new one; before that, picking someone again drops them. */
  pick(id: string): void {
    const picked = this.isReady ? [] : this.picked;
    this.#pickedIds = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    this.#isSwapped = false;
    this.#announce();
  }

  start(): void {
    if (!this.#host.seasons.current) void this.quickStart();
    if (!this.isReady) return;
    const { terms } = this;
    this.#pickedIds = this.handicap = undefined;
    this.#isSwapped = false;
    this.#host.scorer.start(terms);
  }

  /** Makes a first season of the names on the welcome screen. Two start at once; one picks an opponent. */
  async quickStart(lineUp: Choices['lineUp'] = 'singles'): Promise<void> {
    const host = this.#host;
    const typed = host.renderRoot.querySelectorAll('input');
    const names = [1, 2].map((number) => typed[number - 1]?.value.trim() || host.t('player', { number }));
    if (nameKey(names[0]) === nameKey(names[1])) names[1] += ' 2';
    await openSeason(host, host.t('firstSeason'), names.slice(0, PLAYERS_NEEDED[lineUp]));
    host.choose({ lineUp });
    if (lineUp === 'singles') this.start();
  }

  /** Acts on a key, and says whether it did. */
  press(key: string): boolean {
    const host = this.#host;
    const { people } = this;
    host.requestUpdate();
    if (key === '+') openMainMenu(host);
    else if (key === '0' && !this.typed.value && host.seasons.current) openStatistics(host);
    else if (this.typed.handleKey(key, people.length, (index) => this.pick(people[index].id))) return true;
    else if (key === 'Enter' || key === 'y') this.start();
    else if (key === 'n' || key === 'Backspace')
      this.#pickedIds = key === 'n' ? [] : this.picked.slice(0, -1);
    else if (key === 'r') void this.#reopen();
    else if ((key === '*' || key === 's') && this.isReady) {
      this.#isSwapped = !this.#isSwapped;
      this.#announce();
    } else return false;
    return true;
  }

  async #reopen(): Promise<void> {
    const { dialogs, scorer, t } = this.#host;
    if (scorer.last && (await dialogs.confirm(`${t('reopen')}?`))) scorer.rewind();
  }

  #announce(): void {
    const host = this.#host;
    host.announce(pairing(host.seasons.current!, this.terms.sides));
  }
}
