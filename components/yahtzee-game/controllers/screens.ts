import { seedOfDay } from '../../../core/random.ts';
import { dailyResults, dailyStreak } from '../../../core/yahtzee/daily.ts';
import { cardAt, computerToMove, isOver } from '../../../core/yahtzee/game.ts';
import { linkHash } from '../../../core/yahtzee/link.ts';
import type { Row } from '../../../core/yahtzee/rules.ts';
import type { Mode, Setup } from '../../../core/yahtzee/setup.ts';
import { bestScoreOf } from '../../../core/yahtzee/statistics.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import { choicesDialog } from '../dialogs/choices.view.ts';
import { dailyDialog } from '../dialogs/daily.view.ts';
import { helpDialog } from '../dialogs/help.view.ts';
import { menuDialog } from '../dialogs/menu.view.ts';
import { scoresDialog } from '../dialogs/scores.view.ts';
import { setupDialog } from '../dialogs/setup.view.ts';
import type { Language } from '../messages/index.ts';
import type { Session } from '../session.ts';
import type { Action } from '../views/actions.view.ts';
import { occasionOf } from '../wording.ts';
import type { Coach } from './coach.ts';
import type { Links } from './links.ts';
import type { NewGames } from './new-games.ts';
import type { Preferences } from './preferences.ts';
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
  preferences: Preferences;
  language(): Language;
  redraw(): void;
  /** Gives the keyboard back to the table. */
  focus(): void;
}

/** Opens each dialog of a game in play with the data that it shows, and carries out what is chosen in it. */
export class Screens {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.session.subscribe(({ type }) => {
      if (type === 'replaced') needs.dialogs.closeAll();
    });
  }

  /** The game that was left for this one, and the one that the page's address leads to. */
  otherGames({ withLeft = true } = {}): Action[] {
    const { session, links, language, focus } = this.#needs;
    const { t } = language();
    const bringBack = (): void => {
      session.bringBack();
      focus();
    };
    const { followAgain } = links;
    return [
      ...(withLeft && session.save.left ? [{ label: t('bringBack'), run: bringBack }] : []),
      ...(followAgain ? [{ label: t('followLink'), run: followAgain }] : []),
    ];
  }

  readonly openMenu = (): void => {
    const { dialogs, preferences, language } = this.#needs;
    const { t } = language();
    dialogs.open(
      menuDialog(t, {
        actions: [
          ...this.otherGames(),
          { label: t('newGame'), run: this.openSetup },
          { label: t('scores'), run: this.openScores },
          { label: t('howToPlay'), run: () => this.openHelp() },
        ],
        onMode: this.chooseMode,
        sound: () => preferences.settings.sound,
        onSound: (sound) => preferences.change({ sound }),
      }),
    );
  };

  readonly chooseMode = (mode: Mode | 'daily'): void => {
    const { newGames, focus } = this.#needs;
    if (mode === 'daily') return this.#openDaily();
    if (mode !== 'solo') return this.#openSetup(newGames.setupFor(mode));
    newGames.start(newGames.setupFor(mode));
    focus();
  };

  readonly openSetup = (): void => {
    const { newGames } = this.#needs;
    this.#openSetup(newGames.nextSetup(), newGames.sharedSetup);
  };

  /** Explains one row, or the whole game. */
  readonly openHelp = (row?: Row): void => {
    const { dialogs, session, language } = this.#needs;
    dialogs.open(helpDialog(language().t, session.game, row));
  };

  readonly openScores = (): void => {
    const { dialogs, session, scores, language, redraw } = this.#needs;
    void scores.load();
    dialogs.open(
      scoresDialog(language(), {
        rules: session.game.setup.rules,
        history: () => scores.history,
        missingOf: (results) => scores.missingOf(results),
        onAdd: (results) => scores.add(results),
        onRemove: (results) => scores.remove(results),
        redraw,
      }),
    );
  };

  /** Asking for every choice and its cost turns the coach on. */
  readonly openChoices = (): void => {
    const { dialogs, session, coach, scores, solver, language } = this.#needs;
    const { game, challenge } = session;
    if (computerToMove(game) || isOver(game)) return;
    if (!session.notes.coachOn) session.toggleCoach();
    void scores.load();
    const { rules, players } = game.setup;
    dialogs.open(
      choicesDialog(language(), {
        game,
        friendsScore: challenge && cardAt(challenge.game, 0).total,
        bestScore: () => bestScoreOf(scores.history.results, { name: players[0].name, rules }),
        aim: () => session.notes,
        onAim: (aim) => session.note(aim),
        advice: () => coach.advice,
        progress: () => solver.progress,
      }),
    );
  };

  #openSetup(proposed: Setup, shared?: Setup): void {
    const { dialogs, session, newGames, language, redraw, focus } = this.#needs;
    const onStart = (setup: Setup): void => {
      newGames.startChosen(setup);
      focus();
    };
    dialogs.open(
      setupDialog(language().t, {
        proposed,
        rolledSource: newGames.first().setup.source,
        sharedDice: shared && {
          seed: shared.seed,
          name: occasionOf(language(), shared, session.challenge),
          isKept: !session.game.turns.length,
        },
        leavesGame: session.inProgress,
        onStart,
        redraw,
      }),
    );
  }

  /** The game of the day, under the rules in hand. */
  #openDaily(): void {
    const { dialogs, session, newGames, links, scores, language, redraw, focus } = this.#needs;
    const today = new Date();
    const link = { rules: session.game.setup.rules, seed: seedOfDay(today) };
    const onStart = async (): Promise<void> => {
      if (await newGames.follow(link)) dialogs.closeAll();
      focus();
    };
    void scores.load();
    dialogs.open(
      dailyDialog(language().t, {
        address: links.addressOf(linkHash(link)),
        streak: () => dailyStreak(scores.history.results, today),
        score: () => dailyResults(scores.history.results).get(link.seed)?.score,
        sending: { onCopy: (text) => links.copy(text), onShare: links.share, redraw },
        onStart,
      }),
    );
  }
}
