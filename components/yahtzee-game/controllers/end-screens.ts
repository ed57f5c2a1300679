import { dayOf, turnSigns } from '../../../core/yahtzee/daily.ts';
import { cardAt, type Game } from '../../../core/yahtzee/game.ts';
import { challengeHash, linkHash } from '../../../core/yahtzee/link.ts';
import type { Dialogs } from '../../shared/dialogs.ts';
import { formatDate } from '../../shared/translate.ts';
import { reviewDialog } from '../dialogs/review.view.ts';
import { shareDialog } from '../dialogs/share.view.ts';
import { entrantsOf } from '../entrants.ts';
import type { Language } from '../messages/index.ts';
import type { Session } from '../session.ts';
import { outcomeOf, rowName } from '../wording.ts';
import type { Ending } from './ending.ts';
import type { Links } from './links.ts';
import type { Solver } from './solver.ts';

interface Needs {
  session: Session;
  dialogs: Dialogs;
  links: Links;
  ending: Ending;
  solver: Solver;
  language(): Language;
  redraw(): void;
  /** Gives the keyboard back to the table. */
  focus(): void;
}

/** Opens the dialogs of a finished game. */
export class EndScreens {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  readonly openReview = (): void => {
    const { dialogs, session, ending, solver, language, redraw, focus } = this.#needs;
    if (session.isReplay) session.endReplay();
    session.note({ reviewed: true });
    const { game, challenge } = session;
    const onReplay = (position: Game): void => {
      session.replayFrom(position);
      focus();
    };
    dialogs.open(
      reviewDialog(language(), {
        entrants: entrantsOf(language().t, game, challenge),
        review: (index) => ending.verdicts[index]?.review,
        race: game.setup.players.length > 1 ? solver.race(game) : undefined,
        progress: () => solver.progress,
        onReplay,
        redraw,
      }),
    );
  };

  readonly openShare = (): void => {
    const { dialogs, session, links, language, redraw } = this.#needs;
    const { game, helped } = session;
    const challengeOf = (seat: number, name: string): string => {
      const values = { game: rowName(language().t, game, 'yahtzee'), points: cardAt(game, seat).total };
      return `${language().t('beatMe', values)}\n${links.addressOf(challengeHash(game, seat, name, helped))}`;
    };
    dialogs.open(
      shareDialog(language().t, {
        game,
        result: (seat) => this.#resultText(seat),
        challenge: game.setup.source === 'real' ? undefined : challengeOf,
        sending: { onCopy: (text) => links.copy(text), onShare: links.share, redraw },
      }),
    );
  };

  /** To paste in a chat. It names no die and no row. */
  #resultText(seat: number): string {
    const { session, links, ending, language } = this.#needs;
    const { t, locale } = language();
    const { game, challenge, helped } = session;
    const day = dayOf(game.setup);
    const { review } = ending.verdicts[seat] ?? {};
    const joined = (separator: string, ...parts: unknown[]): string => parts.filter(Boolean).join(separator);
    return joined(
      '\n',
      joined(' · ', '🎲 Yahtzee', t(game.setup.rules), day && formatDate(locale, day), helped && t('helped')),
      outcomeOf(language(), entrantsOf(t, game, challenge)),
      review && turnSigns(review),
      ending.streak && t('streak', { count: ending.streak }),
      day && links.addressOf(linkHash(game.setup)),
    );
  }
}
