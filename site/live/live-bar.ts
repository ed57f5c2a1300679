import { LitElement, type TemplateResult } from 'lit';
import type { Darts501 } from '../../components/darts-501/darts-501.ts';
import { SeasonStore } from '../../components/season/store/season-store.ts';
import type { NoticeAction } from '../../components/shared/notices.ts';
import { Store } from '../../components/shared/storage/store.ts';
import { localeOf } from '../../components/shared/translate.ts';
import { freeNumber, openTies } from '../../core/live/calls.ts';
import { LiveClient } from '../../core/live/client.ts';
import { readPass } from '../../core/live/link.ts';
import type { Board, Device } from '../../core/live/messages.ts';
import { Refusal } from '../../core/refusal.ts';
import { barStyles, barView } from './bar.view.ts';
import { boardOf } from './board.ts';
import { keepMembership, readMembership, type Membership } from './membership.ts';
import { messages } from './messages/index.ts';
import { SeasonSync } from './season-sync.ts';

/** The header of a season's file, with its origins, is well within this. */
const HEADER_CHARACTERS = 2000;

/** The strip above a scorer or a desk that has joined a server. They go on knowing only the origin's storage. */
export class LiveBar extends LitElement {
  static override styles = barStyles;

  readonly #seasons = new SeasonStore(new Store(this));
  #membership: Membership = readMembership();
  #scorer?: Darts501;
  #client?: LiveClient;
  #sync?: SeasonSync;
  #board?: Board;
  #hasBadLink = false;
  #isNewlyJoined = false;
  #isExchangeQueued = false;

  /** With no pass, the one from before is used. */
  async join(site: string, passText = this.#membership.pass, scorer?: Darts501): Promise<void> {
    const pass = readPass(passText);
    this.#hasBadLink = pass instanceof Refusal;
    if (pass instanceof Refusal) return this.requestUpdate();
    this.#isNewlyJoined = passText !== this.#membership.pass;
    await Promise.all([this.#seasons.load(), scorer?.ready]);
    this.#scorer = scorer;
    this.#client = new LiveClient({ ...pass, site }, WebSocket, this.#queueExchange);
    this.#sync = new SeasonSync(this.#seasons, this.#client);
    this.#remember({ pass: passText });
    this.#seasons.subscribe(this.#queueExchange);
    scorer?.addEventListener('taproom-change', this.#queueExchange);
  }

  get #t(): ReturnType<typeof messages> {
    return messages(localeOf(this));
  }

  get #device(): Device {
    const { device: id, board } = this.#membership;
    return { id, name: this.#scorer && board ? this.#t('board', { number: board }) : this.#t('desk') };
  }

  get #hasOtherSeason(): boolean {
    const header = this.#scorer?.exportSeason()?.slice(0, HEADER_CHARACTERS);
    const origins = this.#client?.served?.origins;
    return !!header && !!origins && !origins.some((origin) => header.includes(origin));
  }

  get #action(): NoticeAction | undefined {
    const season = this.#sync?.season;
    if (!season) return undefined;
    if (this.#hasOtherSeason)
      return {
        label: this.#t('openSeason', { title: season.settings.title }),
        run: () => this.#openServedSeason(),
      };
    const tie = openTies(season, this.#client!.cupId).find(({ id }) => id === this.#board?.tie);
    if (!tie || this.#board!.sides.length) return undefined;
    const [a, b] = tie.sides.map((side) => side!.name);
    return { label: this.#t('call', { a, b }), run: () => this.#scorer!.playTie(tie.id) };
  }

  /** After the move is painted: scoring never waits for the network. */
  readonly #queueExchange = (): void => {
    if (this.#isExchangeQueued) return;
    this.#isExchangeQueued = true;
    setTimeout(() => {
      this.#isExchangeQueued = false;
      void this.#exchange();
    });
  };

  async #exchange(): Promise<void> {
    const stored = this.#sync!.exchange(this.#device);
    this.#showBoard();
    this.requestUpdate();
    await stored;
    if (!this.#isNewlyJoined || !this.#sync!.key) return;
    this.#isNewlyJoined = false;
    if (this.#hasOtherSeason && !this.#scorer!.state.sides.length) await this.#openServedSeason();
  }

  #showBoard(): void {
    const client = this.#client!;
    const season = this.#sync!.season;
    if (!this.#scorer || !season) return;
    // Half of it, so that a watcher does not learn the id under which this device's records are logged.
    const device = this.#membership.device.slice(0, 6);
    const others = client.boards.filter((board) => board.device !== device);
    // Two tablets that join together may take the same number.
    const mustYield = others.some(
      (other) => other.number === this.#membership.board && other.device < device,
    );
    if (!this.#membership.board || mustYield) this.#remember({ board: freeNumber(others) });
    const { state } = this.#scorer;
    const before = { number: this.#membership.board!, tie: this.#board?.tie, device };
    const shown = this.#hasOtherSeason ? { ...state, sides: [] } : state;
    this.#board = boardOf(shown, before, others, this.#hasOtherSeason ? [] : openTies(season, client.cupId));
    client.showBoard(this.#board);
  }

  /** A scorer opens the season that was chosen last. */
  async #openServedSeason(): Promise<void> {
    this.#seasons.select(this.#sync!.key!);
    await this.#seasons.load();
    location.reload();
  }

  #remember(change: Partial<Membership>): void {
    this.#membership = { ...this.#membership, ...change };
    keepMembership(this.#membership);
  }

  protected override render(): TemplateResult {
    return barView({
      locale: localeOf(this),
      client: this.#client ?? (this.#hasBadLink ? undefined : { status: 'connecting', unsent: null }),
      hasOtherSeason: this.#hasOtherSeason,
      board: this.#scorer && this.#membership.board,
      action: this.#action,
      onBoard: (board) => {
        this.#remember({ board });
        this.#queueExchange();
      },
      onLeave() {
        keepMembership();
        location.replace(location.pathname);
      },
    });
  }
}
