import { seedOfDay } from '../../../core/random.ts';
import { computerToMove, type Game } from '../../../core/yahtzee/game.ts';
import type { Setup } from '../../../core/yahtzee/setup.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import { choicesDialog } from '../dialogs/choices.view.ts';
import { dailyDialog } from '../dialogs/daily.view.ts';
import { menuDialog } from '../dialogs/menu.view.ts';
import { reviewDialog } from '../dialogs/review.view.ts';
import { scoresDialog } from '../dialogs/scores.view.ts';
import { setupDialog } from '../dialogs/setup.view.ts';
import type { Language } from '../messages/index.ts';
import type { Session } from '../session.ts';
import type { Coach } from './coach.ts';
import type { Links } from './links.ts';
import type { NewGames } from './new-games.ts';
import type { Scores } from './scores.ts';
import type { Solver } from './solver.ts';

interface Needs {
  session: Session;
  dialogs: Dialogs;
  newGames: NewGames;
  links: Links;
  scores: Scores;
  coach: Coach;
  solver: Solver;
  language(): Language;
  redraw(): void;
  /** Gives the keyboard back to the table. */
  focus(): void;
}

/** Opens each dialog with the data that it shows, and carries out what is chosen in it. */
export class Screens {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.session.subscribe(({ type }) => {
      if (type === 'replaced') needs.dialogs.closeAll();
    });
  }

  readonly openMenu = (): void => {
    const { dialogs, session, language } = this.#needs;
    const choices = { onNewGame: this.openSetup, onDaily: this.openDaily, onScores: this.openScores };
    dialogs.open(menuDialog(language().t, { rules: session.game.setup.rules, ...choices }));
  };

  readonly openSetup = (): void => {
    const { dialogs, session, newGames, language, redraw, focus } = this.#needs;
    const onStart = (setup: Setup): void => {
      newGames.start(setup);
      focus();
    };
    dialogs.open(
      setupDialog(language().t, {
        proposed: newGames.nextSetup(),
        rolledSource: newGames.first().setup.source,
        leavesGame: session.inProgress,
        onStart,
        redraw,
      }),
    );
  };

  /** The game of the day, under the rules in hand. */
  readonly openDaily = (): void => {
    const { dialogs, session, newGames, links, language, redraw, focus } = this.#needs;
    const link = { rules: session.game.setup.rules, seed: seedOfDay(new Date()) };
    const onStart = async (): Promise<void> => {
      if (await newGames.follow(link)) dialogs.closeAll();
      focus();
    };
    const onCopy = (): Promise<boolean> => links.copy(link);
    dialogs.open(dailyDialog(language().t, { address: links.addressOf(link), onCopy, onStart, redraw }));
  };

  readonly openScores = (): void => {
    const { dialogs, session, scores, language, redraw } = this.#needs;
    void scores.load();
    dialogs.open(
      scoresDialog(language(), {
        rules: session.game.setup.rules,
        history: () => scores.history,
        onImport: (history) => scores.import(history),
        redraw,
      }),
    );
  };

  /** Asking for every choice and its cost turns the coach on. */
  readonly openChoices = (): void => {
    const { dialogs, session, coach, solver, language } = this.#needs;
    const { game } = session;
    if (computerToMove(game) || !game.dice.length) return;
    if (!session.notes.coachOn) session.toggleCoach();
    dialogs.open(
      choicesDialog(language(), { game, advice: () => coach.advice, progress: () => solver.progress }),
    );
  };

  readonly openReview = (): void => {
    const { dialogs, session, solver, language, redraw, focus } = this.#needs;
    if (session.isReplay) session.endReplay();
    session.note({ reviewed: true });
    const { game } = session;
    const onReplay = (position: Game): void => {
      session.replayFrom(position);
      focus();
    };
    dialogs.open(
      reviewDialog(language(), {
        game,
        review: (seat) => solver.review(game, seat),
        progress: () => solver.progress,
        onReplay,
        redraw,
      }),
    );
  };
}
