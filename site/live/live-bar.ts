import { LitElement, type TemplateResult } from 'lit';
import type { Darts501 } from '../../components/darts-501/darts-501.ts';
import type { DartsLeague } from '../../components/darts-league/darts-league.ts';
import { SeasonStore } from '../../components/season/store/season-store.ts';
import type { NoticeAction } from '../../components/shared/notices.ts';
import { Store } from '../../components/shared/storage/store.ts';
import { localeOf } from '../../components/shared/translate.ts';
import { openTies } from '../../core/live/calls.ts';
import { LiveClient } from '../../core/live/client.ts';
import { readPass } from '../../core/live/link.ts';
import type { Device } from '../../core/live/messages.ts';
import { chosenNumber } from '../../core/live/numbering.ts';
import { Refusal } from '../../core/refusal.ts';
import { barStyles } from './bar.styles.ts';
import { barView } from './bar.view.ts';
import { hasMembership, MEMBERSHIP_KEY } from './invitation.ts';
import { Membership } from './membership.ts';
import { messages } from './messages/index.ts';
import { OwnBoard } from './own-board.ts';
import { SeasonSync } from './season-sync.ts';

/** The header of a season's file, with its origins, is well within this. */
const HEADER_CHARACTERS = 2000;

/** The strip above a scorer or a desk that has joined a server. They go on knowing only the origin's storage. */
export class LiveBar extends LitElement {
  static override styles = barStyles;

  readonly #seasons = new SeasonStore(new Store(this));
  readonly #membership = new Membership();
  readonly #board = new OwnBoard(this.#membership);
  #element?: Darts501 | DartsLeague;
  #client?: LiveClient;
  #sync?: SeasonSync;
  #hasBadLink = false;
  #isNewlyJoined = false;
  #isExchangeQueued = false;

  /** With no pass, the one from before is used. */
  async join(
    element: Darts501 | DartsLeague,
    site: string,
    passText = this.#membership.facts.pass,
  ): Promise<void> {
    const pass = readPass(passText);
    this.#hasBadLink = pass instanceof Refusal;
    if (pass instanceof Refusal) return this.requestUpdate();
    this.#isNewlyJoined = passText !== this.#membership.facts.pass;
    this.#membership.change({ pass: passText });
    await Promise.all([this.#seasons.load(), element.ready]);
    this.#element = element;
    this.#client = new LiveClient({ ...pass, site }, WebSocket, this.#queueExchange);
    this.#sync = new SeasonSync(this.#seasons, this.#client);
    this.#seasons.subscribe(this.#queueExchange);
    (element as HTMLElement).addEventListener('taproom-change', this.#queueExchange);
    addEventListener('storage', ({ key }) => key === MEMBERSHIP_KEY && this.#followOtherTab(passText));
  }

  get #t(): ReturnType<typeof messages> {
    return messages(localeOf(this));
  }

  get #scorer(): Darts501 | undefined {
    return this.#element && 'playTie' in this.#element ? this.#element : undefined;
  }

  get #device(): Device {
    const { device: id, board } = this.#membership.facts;
    return { id, name: this.#scorer && board ? this.#t('board', { number: board.number }) : this.#t('desk') };
  }

  get #hasOtherSeason(): boolean {
    const header = this.#element?.exportSeason()?.slice(0, HEADER_CHARACTERS);
    const origins = this.#client?.served?.origins;
    return !!header && !!origins && !origins.some((origin) => header.includes(origin));
  }

  get #action(): NoticeAction | undefined {
    const season = this.#sync?.season;
    if (season && this.#hasOtherSeason)
      return {
        label: this.#t('openSeason', { title: season.settings.title }),
        run: () => this.#openServedSeason(),
      };
    const tie = this.#board.called;
    if (!tie) return undefined;
    const [a, b] = tie.sides.map((side) => side!.name);
    return { label: this.#t('call', { a, b }), run: () => this.#play(tie.id) };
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
    if (this.#isNewlyJoined && this.#sync!.key) await this.#welcome();
  }

  #showBoard(): void {
    const client = this.#client!;
    const season = this.#sync!.season;
    if (!this.#scorer || !season) return;
    const scorer = this.#hasOtherSeason ? undefined : this.#scorer;
    client.showBoard(this.#board.update(scorer, client.boards, openTies(season, client.cupId)));
  }

  /** A tie between teams opens a card, of which the scorer tells nobody. */
  #play(tieId: string): void {
    this.#scorer!.playTie(tieId);
    this.#queueExchange();
  }

  async #welcome(): Promise<void> {
    this.#isNewlyJoined = false;
    if (this.#hasOtherSeason && !this.#scorer?.state.sides.length) await this.#openServedSeason();
    // What plain HTTP costs a board is said once, before it can bite.
    else if (this.#scorer && !isSecureContext) this.#showOptions();
  }

  #showOptions(): void {
    this.renderRoot.querySelector('dialog')!.showModal();
  }

  /** An element opens the season that was chosen last. */
  async #openServedSeason(): Promise<void> {
    this.#seasons.select(this.#sync!.key!);
    await this.#seasons.load();
    location.reload();
  }

  /** It may have renumbered the board, left the server, or been given a new link. */
  #followOtherTab(ownPass: string): void {
    this.#membership.reread();
    if (hasMembership() && this.#membership.facts.pass === ownPass) this.#queueExchange();
    else location.replace(location.pathname);
  }

  protected override render(): TemplateResult {
    return barView({
      locale: localeOf(this),
      client: this.#client ?? (this.#hasBadLink ? undefined : { status: 'connecting', unsent: null }),
      hasOtherSeason: this.#hasOtherSeason,
      board: this.#scorer && this.#membership.facts.board?.number,
      action: this.#action,
      onBoard: (number) => {
        this.#membership.change({ board: chosenNumber(number, Date.now()) });
        this.#queueExchange();
      },
      onOptions: () => this.#showOptions(),
      // Or the Enter after a score would open them again.
      onOptionsClosed: () => this.#element?.focus(),
      onLeave: () => {
        this.#membership.end();
        location.replace(location.pathname);
      },
    });
  }
}
