import type { ReactiveController } from 'lit';
import { currentLeg, scoreOf, type Match } from '../../../core/darts/match.ts';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import { turnOf } from '../../../core/darts/moves.ts';
import type { Darts501 } from '../darts-501.ts';
import { isLevelContest } from '../season-link.ts';
import { nameOf } from '../sides.ts';

const NEWS_MS = 5000;

/** Calls the game: to a screen reader, aloud if asked, and in chalk when there is news. */
export class Caller implements ReactiveController {
  /** A 180, a bust, a fallen record or a reopened leg, for a moment or until the next move. */
  news = '';

  readonly #host: Darts501;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Darts501) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#post('');
  }

  say(news: string): void {
    this.#post(news);
    if (news) this.#host.announce(news);
  }

  /** Calls what a move did. It comes before the leg is recorded, while the old records still stand. */
  call(before: Match, match: Match): void {
    const { t, scorer } = this.#host;
    const leg = currentLeg(match);
    const { visits, darts, winner } = scoreOf(match);
    const { points = 0, bust } = visits.at(-1) ?? {};
    const { highScores, highCheckouts, bestGames } = scorer.statistics;
    const counts = isLevelContest(match);
    const turn = turnOf(match);
    const name = (side: number): string => nameOf(scorer.season, match.sides[side]);
    const news: unknown[] = [];
    const calls: string[] = [];
    if (leg.winner !== undefined) {
      calls.push(t('wins', { name: name(leg.winner) }));
      if (counts && winner !== null)
        news.push(
          points > highCheckouts[0]?.value && t('newCheckout', { points }),
          darts[winner] < bestGames[0]?.value && t('newBestGame', { darts: darts[winner] }),
        );
    } else if (visits.length > currentLeg(before).visits.length) {
      const record = Math.max(highScores[0]?.value, ...visits.slice(0, -1).map((visit) => visit.points));
      news.push(counts && points > record ? t('newHighScore', { points }) : points === 180 && '180!');
      if (bust) news.push(t('bust'));
      calls.push(bust ? t('bust') : points ? `${points}` : t('noScore'));
      if (turn && checkoutRoutes(turn.remaining, 3, turn.out).length)
        calls.push(t('requires', { name: name(turn.side), points: turn.remaining }));
    }
    this.#post(news.filter(Boolean).join(' '));
    this.#speak(calls.join('. '));
    const standing = turn && `${name(turn.side)}: ${turn.remaining}`;
    this.#host.announce([...new Set([calls[0], this.news, standing])].filter(Boolean).join('. '));
  }

  #post(news: string): void {
    this.news = news;
    this.#host.requestUpdate();
    clearTimeout(this.#timer);
    if (news) this.#timer = setTimeout(() => this.#post(''), NEWS_MS);
  }

  #speak(text: string): void {
    const { saved, locale } = this.#host;
    if (!text || !saved.choices.caller || !globalThis.speechSynthesis) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = locale;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}
