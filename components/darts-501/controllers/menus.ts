import { isPractice } from '../../../core/darts/game-format.ts';
import { currentLeg, isSettled, tally } from '../../../core/darts/match.ts';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import { turnOf, type Turn } from '../../../core/darts/x01/turn.ts';
import type { Person } from '../../../core/season/types.ts';
import { closing, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import {
  openGames,
  openPlayers,
  openSeasons,
  openStatistics,
  type SeasonContext,
} from '../../season/index.ts';
import { askAverages, openCoach } from '../dialogs/coach.view.ts';
import { openMainMenu } from '../dialogs/main-menu.view.ts';
import { openRoutes } from '../dialogs/routes.view.ts';
import { openVisits } from '../dialogs/visits.view.ts';
import { countsDown, isMidLeg, isX01Match, read, readings, scoredLeg } from '../games.ts';
import { messages } from '../messages/index.ts';
import type { Session } from '../session.ts';
import { nameOf, peopleOn } from '../sides.ts';
import { stateOf } from '../state.ts';
import { ENTRY_MODES } from '../stored/choices.ts';
import { visitText } from '../views/dart-names.ts';
import type { Coach } from './coach.ts';
import type { Lobby } from './lobby.ts';

interface Needs {
  context: SeasonContext;
  session: Session;
  lobby: Lobby;
  coach: Coach;
  matchNight(): MenuItem;
  chooseOptions(): void;
  correctVisit(index: number): void;
  toggleFullScreen(): void;
}

/** Opens the scorer's dialogs, each on what it shows. */
export class Menus {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The matches that wait, here or in another tab, and then match night. In a line of a card, just the card. */
  get entries(): MenuItem[] {
    const { match } = this.#needs.session;
    if (match) return match.fixture ? [this.#needs.matchNight()] : [];
    return [...this.#resumeItems, this.#needs.matchNight()];
  }

  get #resumeItems(): MenuItem[] {
    const { context, session } = this.#needs;
    return session.waiting.map(({ match, season, resume }) => {
      const scores = stateOf(season, match).sides.map(({ name, score }) => `${name} ${score}`);
      function pick(): void {
        context.dialogs.closeAll();
        resume();
      }
      return [messages(context.locale)('resume', { scores: scores.join(' – ') }), pick];
    });
  }

  readonly nextEntryMode = (): void => {
    const { session } = this.#needs;
    session.choose({
      entry: ENTRY_MODES[(ENTRY_MODES.indexOf(session.choices.entry) + 1) % ENTRY_MODES.length],
    });
  };

  readonly openMain = (): void => {
    const { context, session, toggleFullScreen } = this.#needs;
    openMainMenu(
      context,
      () => ({
        hasSeason: !!context.seasons.current,
        isPlaying: !!session.match,
        canCorrect: isMidLeg(session.match) && currentLeg(session.match!).visits.length > 0,
        hasRoutes: isMidLeg(session.match) && countsDown(session.match!.format),
        choices: session.choices,
        entries: this.entries,
      }),
      {
        statistics: () => openStatistics(context),
        players: () => openPlayers(context),
        correctVisit: () => this.#openVisits(),
        routes: () => this.openRoutes(),
        stop: () => this.confirmStop(),
        setUp: closing(context, this.#needs.chooseOptions),
        games: () => openGames(context),
        seasons: () => openSeasons(context),
        nextEntryMode: this.nextEntryMode,
        toggleCaller: () => session.choose({ caller: !session.choices.caller }),
        toggleFullScreen,
        coach: () => this.#openCoach(),
      },
    );
  };

  /** Every route with a following, by default for the side at the line. */
  readonly openRoutes = (turn?: Turn): void => {
    const { context, session } = this.#needs;
    const match = session.match!;
    const own = turn ?? (isX01Match(match) ? turnOf(match) : undefined);
    const remaining = own?.remaining ?? readings(match)[scoredLeg(match).thrower ?? 0].ladder?.remaining;
    if (remaining) openRoutes(context, remaining, checkoutRoutes(remaining, own?.dartsLeft, own?.out));
  };

  /** Of those at the board whom the coach does not know. */
  readonly askAverages = (): void => {
    const { context, coach } = this.#needs;
    const strangers = this.#players.filter((player) => !coach.knows(player));
    if (strangers.length)
      askAverages(context, strangers, (player, average) => void coach.changeProfile(player, { average }));
  };

  async confirmStop(): Promise<void> {
    const { context, session } = this.#needs;
    const t = messages(context.locale);
    const match = session.match!;
    const isBetweenLegs = isSettled(currentLeg(match));
    if (session.isReopened)
      openMenu(context, t('stopNow'), () => [
        [t('keepResult'), closing(context, () => session.stop())],
        [t('dropLeg'), closing(context, () => session.stop({ dropsReopened: true }))],
      ]);
    else if (tally(match).isOver || (isBetweenLegs && isPractice(match.format))) session.stop();
    else if (await context.dialogs.confirm(t(isBetweenLegs ? 'stopNow' : 'abandon'))) session.stop();
  }

  async confirmReopen(): Promise<void> {
    const { context, session } = this.#needs;
    if (session.last && (await context.dialogs.confirm(`${messages(context.locale)('reopen')}?`)))
      session.rewind();
  }

  #openVisits(): void {
    const { context, session, correctVisit } = this.#needs;
    const match = session.match!;
    const leg = currentLeg(match);
    const visits = scoredLeg(match).visits.map(({ side, scores }, index) => ({
      name: nameOf(session.season, match.sides[side]),
      text: `${visitText(context.locale, leg.visits[index])} → ${read(match.format, scores[side]).score}`,
    }));
    openVisits(context, visits, correctVisit);
  }

  get #players(): Person[] {
    const { session, lobby } = this.#needs;
    return (session.match ?? lobby.terms).sides.flatMap((side) => peopleOn(session.season, side));
  }

  #openCoach(): void {
    const { context, coach } = this.#needs;
    openCoach(context, {
      players: this.#players,
      switches: () => coach.settings,
      profileOf: (player) => coach.profileOf(player),
      onSwitch: (switches) => {
        const { forMyThrow, winChance } = coach.settings;
        void coach.switch(switches);
        if (!forMyThrow && !winChance) this.askAverages();
      },
    });
  }
}
