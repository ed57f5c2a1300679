// The games: a list of days, a day's legs, and one leg visit by visit.
import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { when } from 'lit/directives/when.js';
import { isCricket, isPractice, isX01, STANDARD_CRICKET } from '../../../core/darts/game-format.ts';
import { dayOf } from '../../../core/season/context.ts';
import { removeGames } from '../../../core/season/edits/games.ts';
import { allLegs } from '../../../core/season/live-games.ts';
import { sideName } from '../../../core/season/people.ts';
import { thrownBySide } from '../../../core/season/statistics/throws.ts';
import type { LegRecord, Season } from '../../../core/season/types.ts';
import { writeVisits } from '../../../core/import/results/visit-text.ts';
import { tableMessages } from '../tables/messages/index.ts';
import { formatDay, placeColumn, table, type Column } from '../tables/tables.view.ts';
import { formatNumber } from '../../shared/translate.ts';
import { confirmDelete } from '../forms/confirm-delete.ts';
import { gameFacts, gameTitle, joinFacts } from '../describe.ts';
import { closing, openMenu, type MenuItem } from '../forms/menu.ts';
import { seasonMessages } from '../messages/index.ts';
import { scrollerOf } from '../forms/paging.ts';
import { openResultForm } from './result-form.ts';
import type { SeasonContext } from './context.ts';

const gamesOf = ({ seasons }: SeasonContext): LegRecord[] => allLegs(seasons.current!);

/** Each side's name over what it left (in cricket, its marks) after each of the first `shown` visits, and its figures for the leg. */
function renderLeg(locale: string, season: Season, game: LegRecord, shown: number): unknown {
  const t = seasonMessages(locale);
  const { sides, format, first = 0 } = game;
  const figures = thrownBySide(game);
  const nameOf = (side: number): string => sideName(season, sides[side]) || t('computer');
  const chalkColumn = ({ visits = [], start }: LegRecord['sides'][number], side: number): Column<unknown> => [
    nameOf(side),
    (_, round) => {
      if (
        round >= visits.length ||
        round * sides.length + ((side - first + sides.length) % sides.length) >= shown
      )
        return '';
      const scores = figures[side].scores?.slice(0, round + 1) ?? [];
      const left = isX01(format)
        ? scores.reduce((rest, points) => rest - points, start ?? format.start)
        : scores[round];
      return html`<small>${writeVisits([visits[round]])}</small> <b class="left">${left}</b>`;
    },
  ];
  const rounds = Math.max(...sides.map((side) => side.visits?.length ?? 0));
  return html`<br /><small>${joinFacts(formatDay(locale, game.played), gameFacts(locale, game))}</small> ${
      isPractice(format)
        ? ''
        : table(figures, [
            [t('name'), (_, side) => nameOf(side), 'text'],
            [t('darts'), ({ darts }) => formatNumber(locale, darts)],
            [
              isCricket(format) ? t('mpr') : tableMessages(locale)('average'),
              ({ darts, points }) =>
                formatNumber(locale, darts && points !== null ? (3 * points) / darts : null, 1),
            ],
            [t('bestVisit'), ({ high }) => formatNumber(locale, high)],
          ])
    }
    ${when(rounds, () => table(Array.from({ length: rounds }), [placeColumn, ...sides.map(chalkColumn)]))}`;
}

function openGame(ui: SeasonContext, opened: LegRecord): void {
  const t = seasonMessages(ui.locale);
  const { seasons, locale } = ui;
  const find = (): LegRecord | undefined => gamesOf(ui).find((game) => game.id === opened.id);
  const leg = createRef();
  let shown = Infinity;
  const items = (game: LegRecord): (MenuItem | false)[] => {
    const visits = game.sides.flatMap((side) => side.visits ?? []).length;
    const remove = closing(ui, () =>
      seasons.editAtOnce((season, context) => removeGames(season, [game.id], context)),
    );
    const step = (): void => {
      shown = shown < visits ? shown + 1 : 1;
      const scroller = scrollerOf(leg);
      scroller?.scrollTo(0, (shown / visits) * (scroller.scrollHeight - scroller.clientHeight));
    };
    return [
      visits > 0 && [shown < visits ? t('next') : t('replay'), step],
      game.counts !== 'nothing' && game.sides.length === 2 && [t('correct'), () => openResultForm(ui, game)],
      [t('delete'), () => confirmDelete(ui, gameTitle(locale, seasons.current!, game), remove)],
    ];
  };
  // Another tab may correct or delete the game while it is on show.
  const ifThere = <View>(view: (game: LegRecord) => View): View | [] => (find() ? view(find()!) : []);
  openMenu(
    ui,
    t('games'),
    () => ifThere(items),
    () =>
      ifThere(
        (game) =>
          html`<div class="leg" ${ref(leg)}>
            <b>${gameTitle(locale, seasons.current!, game)}</b>
            ${renderLeg(locale, seasons.current!, game, shown)}
          </div>`,
      ),
  );
}

function openDay(ui: SeasonContext, day: string): void {
  const { locale } = ui;
  // Worded only when drawn: one day of an import can hold thousands.
  function* label(game: LegRecord): Generator<unknown> {
    yield html`${gameTitle(locale, ui.seasons.current!, game)} <small>${gameFacts(locale, game)}</small>`;
  }
  openMenu(ui, formatDay(locale, day), () =>
    gamesOf(ui)
      .filter((game) => dayOf(game.played) === day)
      .reverse()
      .map((game) => [label(game), () => openGame(ui, game)]),
  );
}

export function openGames(ui: SeasonContext): void {
  const { locale } = ui;
  const t = seasonMessages(locale);
  openMenu(ui, t('games'), () => {
    const days = new Map<string, number>();
    for (const { played } of gamesOf(ui)) days.set(dayOf(played), (days.get(dayOf(played)) ?? 0) + 1);
    return [
      [t('addResult'), () => openResultForm(ui)],
      ...[...days]
        .reverse()
        .map(([day, count]): MenuItem => [
          html`${formatDay(locale, day)} <small>${tableMessages(locale)('legs', { count })}</small>`,
          () => openDay(ui, day),
        ]),
      [t('addCricket'), () => openResultForm(ui, undefined, STANDARD_CRICKET)],
    ];
  });
}
