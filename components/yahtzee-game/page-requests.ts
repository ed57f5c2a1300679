import { isSeed, RANDOM_VERSION } from '../../core/random.ts';
import { readLink, type Link } from '../../core/yahtzee/link.ts';
import { RULE_SETS, type RuleSet } from '../../core/yahtzee/rules.ts';
import { isTable, readPlayers, type Setup } from '../../core/yahtzee/setup.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** The games that the page asks for, by the element's attributes or by a link's hash. */
export class PageRequests {
  readonly #host: YahtzeeGame;
  /** What was last acted on, so that each request is put to the player once. */
  #seenAttributes?: string;
  #seenHash?: string;
  #asked: Partial<Setup> = {};

  constructor(host: YahtzeeGame) {
    this.#host = host;
    host.addController(this);
  }

  /** What the valid attributes ask for, as text to compare. */
  get attributes(): string {
    return JSON.stringify(this.#asked);
  }

  firstSetup(): Setup {
    const plain = { rules: 'classic', players: [{ name: '' }], source: 'random' } as const;
    return { ...plain, seed: freshSeed(), generator: RANDOM_VERSION, ...this.#asked };
  }

  /** The same table again, with new dice unless the page fixes them. Changed attributes come first. */
  nextSetup(): Setup {
    this.#readAttributes();
    const { game, notes } = this.#host.session;
    if (notes.attributes !== this.attributes) return this.firstSetup();
    const { rules, players, source } = game.setup;
    return { ...this.firstSetup(), rules, players, ...(source === 'real' && { source }) };
  }

  /** Starts a link's game, for the first person at the table, unless it is the game in hand. */
  async follow({ rules, seed }: Link): Promise<boolean> {
    const { setup } = this.#host.session.game;
    if (setup.rules === rules && setup.seed === seed && setup.source === 'fixed') return true;
    const player = setup.players.find(({ level }) => !level) ?? { name: '' };
    return this.#propose({ ...setup, rules, seed, source: 'fixed', players: [player] });
  }

  async #propose(setup: Setup): Promise<boolean> {
    const { session, dialogs, t } = this.#host;
    const agreed = !session.inProgress || (await dialogs.confirm(t('leaveGame'), t(setup.rules)));
    if (agreed) session.start(setup);
    return agreed;
  }

  #readAttributes(): void {
    const host = this.#host;
    const { rules, seed, t } = host;
    const players = readPlayers(String(host.players));
    this.#asked = {
      ...(host.checkAttribute('rules', rules, RULE_SETS) && { rules: rules as RuleSet }),
      ...(host.checkAttribute('players', host.players, [t('playersHelp')], isTable(players)) && { players }),
      ...(host.checkAttribute('seed', seed, ['0 … 4294967295'], isSeed(seed)) && {
        seed: Number(seed),
        source: 'fixed',
      }),
    };
  }

  hostUpdate(): void {
    const { session, hasGame, rules, players, seed } = this.#host;
    const written = JSON.stringify([rules, players, seed, hasGame]);
    if (written !== this.#seenAttributes) {
      this.#seenAttributes = written;
      this.#readAttributes();
      if (hasGame && session.notes.attributes !== this.attributes) void this.#propose(this.firstSetup());
    }
    if (hasGame && location.hash !== this.#seenHash) void this.#readHash((this.#seenHash = location.hash));
  }

  async #readHash(hash: string): Promise<void> {
    const host = this.#host;
    const link = readLink(hash);
    host.showProblem('link', link === null ? host.t('badLink') : undefined);
    if (link && hash !== host.session.notes.link && (await this.follow(link)))
      host.session.note({ link: hash });
  }

  readonly #onHashChange = (): void => this.#host.requestUpdate();

  hostConnected(): void {
    addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
  }
}
