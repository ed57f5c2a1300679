import { currentLeg, currentScore, isSettled } from '../../../core/darts/match.ts';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import { x01 } from '../../../core/darts/x01/kind.ts';
import { chalked } from '../../../core/darts/x01/score-leg.ts';
import { turnOf, type Turn } from '../../../core/darts/x01/turn.ts';
import type { MenuItem } from '../../season/forms/menu.ts';
import {
  openGames,
  openPlayers,
  openSeasons,
  openStatistics,
  type SeasonContext,
} from '../../season/index.ts';
import { openCoach } from '../dialogs/coach.view.ts';
import { openMainMenu } from '../dialogs/main-menu.view.ts';
import { opponentItem } from '../dialogs/opponent.view.ts';
import { openRoutes } from '../dialogs/routes.view.ts';
import { nextInCycle, openSetUp } from '../dialogs/set-up.view.ts';
import { openVisits } from '../dialogs/visits.view.ts';
import { messages } from '../messages/index.ts';
import type { Session } from '../session.ts';
import { nameOf, peopleOn } from '../sides.ts';
import { stateOf } from '../state.ts';
import { ENTRY_MODES } from '../stored/choices.ts';
import type { Coach } from './coach.ts';
import type { Lobby } from './lobby.ts';

interface Needs {
  context: SeasonContext;
  session: Session;
  lobby: Lobby;
  coach: Coach;
  correctVisit(index: number): void;
  toggleFullScreen(): void;
}

/** Opens the scorer's dialogs, each on what it shows. */
export class Menus {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** One for each match that waits, here or in another tab. */
  get resumeItems(): MenuItem[] {
    const { context, session } = this.#needs;
    return session.waiting.map(({ match, season, resume }) => {
      const scores = stateOf(season, match).sides.map(({ name, remaining }) => `${name} ${remaining}`);
      function pick(): void {
        context.dialogs.closeAll();
        resume();
      }
      return [messages(context.locale)('resume', { scores: scores.join(' – ') }), pick];
    });
  }

  get opponentItem(): MenuItem {
    const { context, session, lobby, coach } = this.#needs;
    return opponentItem(context, {
      chosen: session.choices.computer,
      knownPlayers: () => lobby.people.filter((person) => coach.knows(person)),
      sigmaOf: (player) => coach.sigmaOf(player),
      choose: (computer) => session.choose({ computer }),
    });
  }

  readonly nextEntryMode = (): void => {
    const { session } = this.#needs;
    session.choose({ entry: nextInCycle(ENTRY_MODES, session.choices.entry) });
  };

  readonly openMain = (): void => {
    const { context, session, toggleFullScreen } = this.#needs;
    openMainMenu(
      context,
      () => ({
        hasSeason: !!context.seasons.current,
        isPlaying: !!session.match,
        choices: session.choices,
        resumeItems: this.resumeItems,
      }),
      {
        statistics: () => openStatistics(context),
        players: () => openPlayers(context),
        correctVisit: () => this.#openVisits(),
        routes: () => this.openRoutes(),
        stop: () => this.confirmStop(),
        setUp: this.openSetUp,
        games: () => openGames(context),
        seasons: () => openSeasons(context),
        nextEntryMode: this.nextEntryMode,
        toggleCaller: () => session.choose({ caller: !session.choices.caller }),
        toggleFullScreen,
        coach: () => this.#openCoach(),
      },
    );
  };

  readonly openSetUp = (): void => {
    const { context, session, lobby } = this.#needs;
    openSetUp(
      context,
      () => ({
        choices: session.choices,
        terms: lobby.terms,
        handicap: lobby.handicap,
        opponentItem: this.opponentItem,
      }),
      { choose: (change) => session.choose(change), setHandicap: (start) => (lobby.handicap = start) },
    );
  };

  /** Every route with a following, by default for the side at the line. */
  readonly openRoutes = (turn: Turn | undefined = turnOf(this.#needs.session.match!)): void => {
    if (turn)
      openRoutes(
        this.#needs.context,
        turn.remaining,
        checkoutRoutes(turn.remaining, turn.dartsLeft, turn.out),
      );
  };

  async confirmStop(): Promise<void> {
    const { context, session } = this.#needs;
    const question = isSettled(currentLeg(session.match!)) ? 'stopNow' : 'abandon';
    if (await context.dialogs.confirm(messages(context.locale)(question))) session.stop();
  }

  async confirmReopen(): Promise<void> {
    const { context, session } = this.#needs;
    if (session.last && (await context.dialogs.confirm(`${messages(context.locale)('reopen')}?`)))
      session.rewind();
  }

  #openVisits(): void {
    const { context, session, correctVisit } = this.#needs;
    const match = session.match!;
    if (isSettled(currentLeg(match))) return;
    const visits = currentScore(x01, match).visits.map((visit) => ({
      ...chalked(visit),
      name: nameOf(session.season, match.sides[visit.side]),
    }));
    openVisits(context, visits, correctVisit);
  }

  #openCoach(): void {
    const { context, session, lobby, coach } = this.#needs;
    openCoach(context, {
      players: (session.match ?? lobby.terms).sides.flatMap((side) => peopleOn(session.season, side)),
      switches: () => coach.settings,
      profileOf: (player) => coach.profileOf(player),
      onSwitch: (switches) => void coach.switch(switches),
    });
  }
}
