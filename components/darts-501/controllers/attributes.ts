import { STANDARD_FORMAT, type Format } from '../../../core/darts/x01/format.ts';
import { nameKey } from '../../../core/season/people.ts';
import { isWithin } from '../../season/forms/ask-number.ts';
import type { SeasonStore } from '../../season/index.ts';
import { refusalText } from '../../season/refusals.ts';
import type { Notices } from '../../shared/notices.ts';
import type { Session } from '../session.ts';
import { START_RANGE } from '../stored/choices.ts';

interface Needs {
  session: Session;
  seasons: SeasonStore;
  notices: Notices;
  locale(): string;
  values(): { season?: string; players?: string; start?: number | string };
}

/** Acts on `season`, `players` and `start`. */
export class Attributes {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The start that the player chose, or else the page. Without one, a season's own is played. */
  get #chosenStart(): number | undefined {
    const { start } = this.#needs.values();
    return this.#needs.session.choices.start ?? (isWithin(start, START_RANGE) ? Number(start) : undefined);
  }

  /** The x01 game to play, where `own` is the season's. */
  chosenFormat(own: Format): Format {
    const { choices } = this.#needs.session;
    return { start: this.#chosenStart ?? own.start, in: choices.in ?? own.in, out: choices.out ?? own.out };
  }

  get #newSeasonFormat(): Format {
    return this.chosenFormat(STANDARD_FORMAT);
  }

  /** Opens the season of this title, or makes it. */
  openSeason(title: string, names: string[]): Promise<void> {
    return this.#showRefusal(this.#needs.seasons.open(title, names, this.#newSeasonFormat));
  }

  async apply(): Promise<void> {
    const { seasons, notices, values } = this.#needs;
    const { season, players, start } = values();
    notices.checkAttribute('start', start, [START_RANGE.join('–')], isWithin(start, START_RANGE));

    const title = `${season ?? ''}`.trim();
    const names = `${players ?? ''}`
      .split(',')
      .map((name) => name.trim())
      .filter(nameKey);
    if (nameKey(title)) await this.openSeason(title, names);
    else if (names.length) await this.#showRefusal(seasons.openWith(names, this.#newSeasonFormat));
  }

  /** A season is refused a title or a name that is too long. */
  async #showRefusal(opening: Promise<void>): Promise<void> {
    const { notices, locale } = this.#needs;
    try {
      await opening;
      notices.show('newSeason');
    } catch (error) {
      notices.show('newSeason', refusalText(locale(), error));
    }
  }
}
