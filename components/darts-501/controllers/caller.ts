import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { currentLeg } from '../../../core/darts/match.ts';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import { turnOf } from '../../../core/darts/x01/turn.ts';
import { recordsBroken } from '../../../core/season/new-records.ts';
import { countsDown, isCricketMatch, isX01Match, readings, scoredLeg, type DartsMatch } from '../games.ts';
import { messages } from '../messages/index.ts';
import type { SessionEvent } from '../session-events.ts';
import type { Session } from '../session.ts';
import { nameOf } from '../sides.ts';

const NEWS_MS = 5000;

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  locale(): string;
  announce(text: string): void;
  /** The one that the element is in now. */
  document(): Document;
}

/** Calls the game: to a screen reader, aloud if asked, and in chalk when there is news. */
export class Caller implements ReactiveController {
  /** A 180, a bust, a fallen record or a reopened leg, for a moment or until the next move. */
  news = '';

  readonly #needs: Needs;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
    needs.session.subscribe((event) => this.#hear(event));
  }

  hostDisconnected(): void {
    this.#post('');
  }

  #hear(event: SessionEvent): void {
    const { locale, announce } = this.#needs;
    if (event.type === 'move') this.#call(event.before, event.match);
    else if (event.type === 'notReopened' || (event.type === 'rewind' && event.reopensLeg)) {
      this.#post(messages(locale())(event.type === 'rewind' ? 'reopened' : event.type));
      announce(this.news);
    } else if (['rewind', 'start', 'stop'].includes(event.type)) this.#post('');
  }

  #call(before: DartsMatch, match: DartsMatch): void {
    const { session, locale, announce } = this.#needs;
    const t = messages(locale());
    const { winner } = currentLeg(match);
    const { visits, thrower } = scoredLeg(match);
    const { highScore, checkout, bestGame } = isX01Match(match)
      ? recordsBroken(session.statistics, match)
      : {};
    const turn = isX01Match(match) && turnOf(match);
    const name = (side: number): string => nameOf(session.season, match.sides[side]);
    const news: string[] = [];
    const calls: string[] = [];
    if (winner !== undefined) {
      calls.push(t('wins', { name: name(winner) }));
      if (checkout) news.push(t('newCheckout', { points: checkout }));
      if (bestGame) news.push(t('newBestGame', { darts: bestGame }));
    } else if (visits.length > currentLeg(before).visits.length) {
      const { points, bust } = visits.at(-1)!;
      if (highScore) news.push(t('newHighScore', { points }));
      else if (points === 180) news.push('180!');
      if (bust) news.push(t('bust'));
      const scored = countsDown(match.format)
        ? `${points}`
        : t(isCricketMatch(match) ? 'markCount' : 'hitCount', { count: points });
      calls.push(bust ? t('bust') : points ? scored : t('noScore'));
      if (turn && checkoutRoutes(turn.remaining, turn.dartsLeft, turn.out).length)
        calls.push(t('requires', { name: name(turn.side), points: turn.remaining }));
    }
    this.#post(news.join(' '));
    if (calls.length && session.choices.caller) this.#speak(calls.join('. '));
    const standing = thrower !== null && `${name(thrower)}: ${readings(match)[thrower].score}`;
    announce([...new Set([calls[0], this.news, standing])].filter(Boolean).join('. '));
  }

  #post(news: string): void {
    this.news = news;
    this.#needs.host.requestUpdate();
    clearTimeout(this.#timer);
    if (news) this.#timer = setTimeout(() => this.#post(''), NEWS_MS);
  }

  #speak(text: string): void {
    const view = this.#needs.document().defaultView;
    if (!view?.speechSynthesis) return;
    const utterance = new view.SpeechSynthesisUtterance(text);
    utterance.lang = this.#needs.locale();
    view.speechSynthesis.cancel();
    view.speechSynthesis.speak(utterance);
  }
}
