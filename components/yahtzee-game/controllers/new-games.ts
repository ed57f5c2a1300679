import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isOver } from '../../../core/yahtzee/game.ts';
import { challengeOf, isGameOfLink, setupForLink, type Link } from '../../../core/yahtzee/link.ts';
import {
  firstSetup,
  rematchSetup,
  setupForMode,
  type Mode,
  type Setup,
} from '../../../core/yahtzee/setup.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import type { Language } from '../messages/index.ts';
import type { NewGame, Session } from '../session.ts';
import { occasionOf } from '../wording.ts';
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

  /** The next game as a mode would have it, with the people of the last one. */
  setupFor(mode: Mode): Setup {
    return setupForMode(mode, this.nextSetup(), this.first().setup.source);
  }

  /** Whether the player has yet to say what to play, and the page has not said it for them. */
  get isUnchosen(): boolean {
    const { session, attributes } = this.#needs;
    const { players, source } = session.game.setup;
    return session.isUntouched && !attributes.request.players && players.length === 1 && source === 'random';
  }

  /** The game in hand, if it is unfinished and has the dice of a link or of the day. */
  get sharedSetup(): Setup | undefined {
    const { session, attributes } = this.#needs;
    const { game } = session.save;
    const isShared = game.setup.source === 'fixed' && game.setup.seed !== attributes.request.seed;
    return isShared && !isOver(game) ? game.setup : undefined;
  }

  start(setup: Setup, challenge?: string): void {
    this.#needs.session.start({ setup, attributes: this.#needs.attributes.text, challenge });
  }

  /** Starts what was chosen in the dialog. A challenge stands while its dice and its rules do, for one player. */
  startChosen(setup: Setup): void {
    const { game, notes } = this.#needs.session.save;
    const isSameTask = setup.players.length === 1 && isGameOfLink(setup, game.setup) && !isOver(game);
    this.start(
      isSameTask ? { ...game.setup, players: setup.players } : setup,
      isSameTask ? notes.challenge : undefined,
    );
  }

  isInHand(link: Link, hash?: string): boolean {
    const { game, notes } = this.#needs.session.save;
    return link.challenge ? notes.challenge === hash : isGameOfLink(game.setup, link) && !game.setup.diceSeat;
  }

  /** Starts a link's game, unless it is the game in hand. Says whether it is now on the table. */
  async follow(link: Link, hash?: string): Promise<boolean> {
    const { setup } = this.#needs.session.game;
    return this.isInHand(link, hash) || this.#propose(setupForLink(setup, link), link.challenge && hash);
  }

  hostUpdate(): void {
    const { session, attributes } = this.#needs;
    const { text } = attributes;
    if (!session.isOpen || text === this.#proposed) return;
    this.#proposed = text;
    if (session.notes.attributes !== text) void this.#propose(this.first().setup);
  }

  async #propose(setup: Setup, challenge?: string): Promise<boolean> {
    const { session, dialogs, language } = this.#needs;
    const { t } = language();
    const name = occasionOf(language(), setup, challengeOf({ challenge })) ?? t(setup.rules);
    const agreed = !session.inProgress || (await dialogs.confirm(t('leaveGame'), name));
    if (agreed) this.start(setup, challenge);
    return agreed;
  }
}
