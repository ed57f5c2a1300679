import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isGameOfLink, setupForLink, type Link } from '../../../core/yahtzee/link.ts';
import { firstSetup, rematchSetup, type Setup } from '../../../core/yahtzee/setup.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import type { Language } from '../messages/index.ts';
import type { NewGame, Session } from '../session.ts';
import type { Attributes } from './attributes.ts';

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  attributes: Attributes;
  dialogs: Pick<Dialogs, 'confirm'>;
  language(): Language;
}

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Starts games: those that the player chooses, and those that the page's attributes or a link ask for. */
export class NewGames implements ReactiveController {
  readonly #needs: Needs;
  /** The attributes last acted on, so that each change is put to the player once. */
  #proposed?: string;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
    needs.session.subscribe(({ type }) => {
      if (type === 'opened') this.#proposed = undefined;
    });
  }

  /** The game that the attributes ask for, with new dice unless they fix them. */
  first(): NewGame {
    const { request, text } = this.#needs.attributes;
    return { setup: firstSetup(freshSeed(), request), attributes: text };
  }

  /** The same table again, unless the attributes have changed since. */
  nextSetup(): Setup {
    const { game, notes } = this.#needs.session;
    const { setup, attributes } = this.first();
    return notes.attributes === attributes ? rematchSetup(game.setup, setup) : setup;
  }

  start(setup: Setup): void {
    this.#needs.session.start({ setup, attributes: this.#needs.attributes.text });
  }

  /** Starts a link's game, unless it is the game in hand. Says whether it is now on the table. */
  async follow(link: Link): Promise<boolean> {
    const { setup } = this.#needs.session.game;
    return isGameOfLink(setup, link) || this.#propose(setupForLink(setup, link));
  }

  hostUpdate(): void {
    const { session, attributes } = this.#needs;
    const { text } = attributes;
    if (!session.isOpen || text === this.#proposed) return;
    this.#proposed = text;
    if (session.notes.attributes !== text) void this.#propose(this.first().setup);
  }

  async #propose(setup: Setup): Promise<boolean> {
    const { session, dialogs, language } = this.#needs;
    const { t } = language();
    const agreed = !session.inProgress || (await dialogs.confirm(t('leaveGame'), t(setup.rules)));
    if (agreed) this.start(setup);
    return agreed;
  }
}
