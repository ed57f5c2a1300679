import { html, nothing } from 'lit';
import { isUnfinished } from '../../../core/darts/match.ts';
import { cardOf } from '../../../core/league/cards.ts';
import { cupsOf, readyTies } from '../../../core/league/cups/view.ts';
import { fixtureById } from '../../../core/league/fixture-list.ts';
import { nightCard, type NightCard, type NightLine } from '../../../core/league/night/card.ts';
import { resumed, type Play } from '../../../core/league/night/play.ts';
import type { End } from '../../../core/league/types.ts';
import { dayOf } from '../../../core/season/context.ts';
import { sameJson } from '../../../core/season/edits/revise.ts';
import { keyOf } from '../../season/forms/keypad.ts';
import { closing, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import { TypedNumber } from '../../season/forms/typed-number.ts';
import { contextNow, openSeasons, openStatistics, type SeasonContext } from '../../season/index.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { pressesControl } from '../../shared/keys.ts';
import type { Store } from '../../shared/storage/store.ts';
import type { Session } from '../session.ts';
import { cardView, teamsScoreView, type CardAction } from './card.view.ts';
import { openFeats } from './feats.view.ts';
import { ENDS, openLine } from './line.view.ts';
import { nightMessages } from './messages/index.ts';
import { openOrders } from './orders.view.ts';
import { askCard, openPicker } from './pick.view.ts';
import { named, Sheet } from './sheet.ts';
import { startTie, tellFailure } from './ties.ts';
import { scoreText } from './wording.ts';

interface Needs {
  context: SeasonContext;
  store: Store;
  session: Session;
  /** Offers a finished card to the secretary. */
  send: { label(locale: string): string; open(fixtureId: string): void };
}

const unplayed = ({ lines }: NightCard): NightLine[] => lines.filter(({ isDue, legs }) => isDue && !legs);

/** A match night. Its card takes the set-up screen's place, and hands each line to the session to be scored. */
export class MatchNight {
  readonly #needs: Needs;
  readonly #ui: SeasonContext;
  readonly #sheet: Sheet;
  readonly #typed = new TypedNumber();

  constructor(needs: Needs) {
    const { context, store, session } = needs;
    this.#needs = needs;
    this.#ui = context;
    this.#sheet = new Sheet({ store, seasons: context.seasons, onChange: () => context.requestUpdate() });
    // A line that was taken over from another tab ends on its own card.
    session.subscribe(({ type }) => {
      const fixture = session.match?.fixture;
      if (fixture && (type === 'resume' || type === 'rewind')) this.#sheet.open(fixture.id);
    });
  }

  load(gameKey: string): Promise<void> {
    return this.#sheet.load(gameKey);
  }

  get fixtureId(): string | undefined {
    return this.#sheet.card?.fixture.id;
  }

  /** Whether the card is the screen on show. */
  get isShown(): boolean {
    return !this.#needs.session.match && !!this.#sheet.card;
  }

  get menuItem(): MenuItem {
    const act = (): void => (this.#sheet.card ? this.#showCard() : openPicker(this.#ui, this));
    return [nightMessages(this.#ui.locale)('matchNight'), act];
  }

  readonly openFixture = (id: string): void => {
    const season = this.#ui.seasons.current;
    const fixture = season && fixtureById(season, id);
    if (!fixture || fixture.removed) return;
    if (!cardOf(season, fixture)) return askCard(this.#ui, fixture, () => this.openFixture(id));
    this.#sheet.open(id);
    this.#showCard();
  };

  /** A tie between teams is played on a card, unless the cup gives it a length in legs. */
  readonly playTie = (id: string): void => {
    const season = this.#ui.seasons.current;
    const tie = season && readyTies(season).find((ready) => ready.id === id);
    if (!tie) return;
    const isOfTeams = cupsOf(season).some((cup) => cup.id === tie.cupId && cup.of === 'teams');
    if (!isOfTeams || tie.bestOf) return startTie(this.#ui, tie, isOfTeams, this.#start);
    const [home, away] = tie.sides.map((side) => side!.ids[0]);
    const fixture = { id: tie.matchId!, date: dayOf(contextNow().now), home, away, tie: id };
    if (nightCard(season, fixture.id)) this.openFixture(fixture.id);
    else askCard(this.#ui, fixture, () => this.openFixture(fixture.id));
  };

  /** The teams' score over the slate, which opens the card. */
  renderStrip(): unknown {
    const { match, season } = this.#needs.session;
    const card = match?.fixture && nightCard(season, match.fixture.id);
    return (
      card &&
      html`<button class="teams-score" @click=${() => this.openFixture(card.fixture.id)}>
        ${teamsScoreView(this.#ui.locale, card)}
      </button>`
    );
  }

  render(): unknown {
    const { card } = this.#sheet;
    if (!card) return nothing;
    return cardView(this.#ui.locale, {
      season: this.#sheet.season,
      card,
      feats: this.#sheet.feats,
      actions: this.#actionsOf(card),
      typed: this.#typed.value,
      onLine: this.#openLine,
      onMore: this.#openMore,
    });
  }

  handleKey(event: KeyboardEvent): boolean {
    const { card } = this.#sheet;
    const key = keyOf(event);
    if (!card) return false;
    if (event.repeat) return key !== 'Tab';
    if (this.#typed.handleKey(key, card.lines.length, (index) => this.#openLine(index + 1)))
      this.#ui.requestUpdate();
    else if (key === 'Enter' && !pressesControl(event)) this.#actionsOf(card).find(({ act }) => act)?.act!();
    else if (key === '+') this.#openMore();
    else if (key === 'n' && this.#ui.dialogs.isOpen) this.#ui.dialogs.close();
    else return false;
    return true;
  }

  /** Over a match in play, the card is a dialog. */
  #showCard(): void {
    const { dialogs, locale } = this.#ui;
    dialogs.closeAll();
    if (this.#needs.session.match)
      dialogs.open({
        title: nightMessages(locale)('matchNight'),
        wide: true,
        render: () => this.render(),
        handleKey: (event) => this.handleKey(event),
      });
  }

  #actionsOf(card: NightCard): CardAction[] {
    const { locale } = this.#ui;
    const t = nightMessages(locale);
    const { send } = this.#needs;
    if (card.isConfirmed)
      return [
        { label: send.label(locale), act: () => send.open(card.fixture.id) },
        { label: t('table'), act: () => openStatistics(this.#ui) },
        { label: t('leave'), act: this.#leave },
      ];
    if (card.isFinished)
      return ENDS.map((end) => {
        const label = t('confirms', { team: card.teams[end] });
        return this.#sheet.agreedBy === end
          ? { label: `✓ ${label}` }
          : { label, act: () => this.#confirm(card, end) };
      });
    const { line } = card.lines.find(({ isDue }) => isDue)!;
    const lacksOrder = (end: End): boolean =>
      unplayed(card).length > 0 && unplayed(card).every(({ sides }) => !named(sides[end]).length);
    const orders = ENDS.filter(lacksOrder).map((end) => this.#orderAction(card, end));
    return orders.length ? orders : [{ label: t('next', { line }), act: () => this.#openLine(line) }];
  }

  #orderAction(card: NightCard, end: End): Required<CardAction> {
    return {
      label: nightMessages(this.#ui.locale)('order', { team: card.teams[end] }),
      act: () => openOrders(this.#ui, this.#sheet, unplayed(card), [end]),
    };
  }

  async #confirm({ teams, score }: NightCard, end: End): Promise<void> {
    const { dialogs, locale } = this.#ui;
    const question = nightMessages(locale)('isRight', { team: teams[end], score: scoreText(locale, score) });
    if (await dialogs.confirm(question)) tellFailure(this.#ui, () => this.#sheet.agree(end));
  }

  readonly #openLine = (number: number): void => {
    const { isDue, score } = this.#sheet.card!.lines[number - 1];
    if (isDue || score) openLine(this.#ui, this.#sheet, number, this.#start);
  };

  readonly #openMore = (): void => {
    const ui = this.#ui;
    const [t, common] = [nightMessages(ui.locale), seasonMessages(ui.locale)];
    const card = this.#sheet.card!;
    const { send, session } = this.#needs;
    const orders = unplayed(card).length ? ENDS.map((end) => this.#orderAction(card, end)) : [];
    openMenu(ui, t('matchNight'), () => [
      ...orders.map(({ label, act }): MenuItem => [label, closing(ui, act)]),
      [t('feats'), closing(ui, () => openFeats(ui, this.#sheet))],
      [t('table'), closing(ui, () => openStatistics(ui))],
      [common('seasons'), closing(ui, () => openSeasons(ui))],
      [send.label(ui.locale), closing(ui, () => send.open(card.fixture.id))],
      !session.match?.fixture && [t('leave'), this.#leave],
    ]);
  };

  readonly #leave = (): void => {
    this.#ui.dialogs.closeAll();
    this.#sheet.close();
  };

  /** Goes back to the match if a tab still has it, or else on from its finished legs. */
  readonly #start = async (asked: Play): Promise<void> => {
    const { session } = this.#needs;
    const { dialogs, seasons, locale } = this.#ui;
    const isSame = ({ fixture, tie }: Play): boolean =>
      sameJson([fixture?.id, fixture?.line, tie], [asked.fixture?.id, asked.fixture?.line, asked.tie]);
    const { match } = session;
    dialogs.closeAll();
    if (
      match &&
      isUnfinished(match) &&
      (isSame(match) || !(await dialogs.confirm(nightMessages(locale)('replace'))))
    )
      return;
    const waiting = session.waiting.find((other) => other.season === seasons.current && isSame(other.match));
    const { play, legs } = resumed(seasons.current!, asked);
    if (waiting && waiting.match.legs.length >= legs.length) waiting.resume();
    else session.start({ ...play, season: seasons.key! }, legs);
  };
}
