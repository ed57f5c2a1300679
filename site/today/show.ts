// Puts the news into the front page. Every call says it all afresh, as a game that was in hand may have ended.
import { seedOfDay } from '../../core/random.ts';
import { GAMES } from '../games.ts';
import { locale, t } from '../page/words.ts';
import type { Daily, InHand, League, News } from './news.ts';

const MOST_LEAGUES = 3;

const find = <Found extends HTMLElement>(selector: string): Found => document.querySelector(selector)!;

/** What each daily game says while there is nothing to tell. */
const PITCHES = new Map(
  [...document.querySelectorAll('.daily small')].map((line) => [line, line.textContent]),
);

function make(tag: string, className: string, ...content: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...content);
  return element;
}

function showInHand(game: string, inHand?: InHand): void {
  find(`#${game}`).classList.toggle('is-in-hand', !!inHand);
  find(`#${game} .in-hand b`).textContent = inHand?.[0] ?? '';
  find(`#${game} .in-hand span`).textContent = inHand?.[1] ?? '';
}

function showDaily(id: string, { done, streak }: Daily = { streak: 0 }): void {
  const line = find(`#${id} small`);
  const facts = [
    done ? `✓ ${done}` : t('frontToPlay'),
    ...(streak ? [t('frontStreak', { days: streak })] : []),
  ];
  find(`#${id}`).classList.toggle('is-done', !!done);
  line.textContent = done || streak ? facts.join(' · ') : PITCHES.get(line)!;
}

function leagueView({ title, outstanding, next }: League): HTMLElement {
  const day = (date: string): string =>
    new Date(`${date}T12:00`).toLocaleDateString(locale, {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
    });
  const results = outstanding
    ? make('b', '', t('frontOutstanding', { count: outstanding }))
    : t('frontAllIn');
  const facts = make('p', '', results, next ? ` · ${t('frontNext', { day: day(next) })}` : '');
  return make('div', '', make('h3', '', title), facts);
}

function leadersView({ leaders, division }: League): HTMLElement {
  const rows = leaders.map(({ place, team, points }) =>
    make(
      'p',
      'leader',
      make('span', '', `${place}. ${team}`),
      make('span', '', t('frontPoints', { points })),
    ),
  );
  return make('div', '', make('small', '', division ?? ''), ...rows);
}

function showLeagues(leagues: League[]): void {
  const more = leagues.length - MOST_LEAGUES;
  const count = leagues.reduce((total, { outstanding }) => total + outstanding, 0);
  find('#league').classList.toggle('is-in-hand', leagues.length > 0);
  find('#league .in-hand').replaceChildren(
    ...leagues.slice(0, MOST_LEAGUES).map(leagueView),
    leagues.length === 1 ? leadersView(leagues[0]) : '',
    more > 0 ? make('small', '', t('frontMore', { count: more })) : '',
  );
  const said = make('span', 'unseen', t('frontOutstanding', { count }));
  const shown = Object.assign(make('span', '', String(count)), { ariaHidden: 'true' });
  find('.to-league .count').replaceChildren(...(count ? [shown, said] : []));
}

/** The links are spelt out, as the code that makes them would bring its games along. */
export function showDay(today: Date, rules = 'classic'): void {
  const day = seedOfDay(today);
  find('.today time').textContent = today.toLocaleDateString(locale, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
  find<HTMLAnchorElement>('#dailyGame').hash = `yahtzee=1.${rules}.${day}`;
  find<HTMLAnchorElement>('#dailyPuzzle').hash = `mahjongg=puzzle&deal=${day}&v=1`;
}

export function showNews(news: News): void {
  for (const { name } of GAMES) showInHand(name, news[name]);
  for (const id of ['dailyGame', 'dailyDeal', 'dailyPuzzle'] as const) showDaily(id, news[id]);
  showLeagues(news.leagues ?? []);
}
