import { html, type TemplateResult } from 'lit';
import type { Mistake, Review } from '../../../core/yahtzee/review.ts';
import { button, select } from '../../shared/controls.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { formatNumber } from '../../shared/translate.ts';
import { choiceView, costText, progressView } from '../views/advice.view.ts';
import { smallDice } from '../views/dice.view.ts';
import { momentOf, playerName } from '../wording.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';

const toTenths = (points: number): number => Math.round(points * 10) / 10;

function mistakeView(host: YahtzeeGame, { game, chosen, best, cost }: Mistake): TemplateResult {
  const { t } = host;
  const replay = (): void => {
    host.session.replayFrom(game);
    host.focus();
  };
  return html`<div class="mistake">
    <div>
      <small>${momentOf(host, game)}</small>
      <p>${smallDice(game.dice)}</p>
      <p>${choiceView(host, chosen)} <b>${costText(host, cost)}</b></p>
      <p><b>★ ${t('better')}</b> ${choiceView(host, best)}</p>
    </div>
    ${button(t('replay'), replay)}
  </div>`;
}

function reviewView(host: YahtzeeGame, { score, par, skill, course, mistakes }: Review): TemplateResult {
  const { t, locale } = host;
  // Luck takes up the rounding, so that the figures add up as they are printed.
  const luck = toTenths(score - toTenths(par) - toTenths(skill));
  const tile = (name: string, sign: string, value: number, decimals = 1): TemplateResult =>
    html`<p><small>${name}</small> <b>${sign}${formatNumber(locale, Math.abs(value), decimals)}</b></p>`;
  return html`<div class="split">
      ${tile(t('par'), '', toTenths(par))} ${tile(t('luck'), luck < 0 ? '−' : '+', luck)}
      ${tile(t('skill'), '−', toTenths(skill))} ${tile(t('total'), '= ', score, 0)}
    </div>
    <small>${t('splitHelp')}</small>
    <div class="columns">
      <div>
        ${lineChart(locale, t('turnByTurn'), [
          { name: t('projection'), values: course.map(({ luck, skill }) => par + luck + skill) },
          { name: t('luckAlone'), values: course.map(({ luck }) => par + luck) },
          { name: t('par'), values: course.map(() => par) },
        ])}
      </div>
      <div>
        <h3>${t(mistakes.length ? 'costliest' : 'faultless')}</h3>
        ${mistakes.slice(0, 3).map((mistake) => mistakeView(host, mistake))}
      </div>
    </div>`;
}

export function openReview(host: YahtzeeGame): void {
  const { t, session } = host;
  if (session.isReplay) session.endReplay();
  session.note({ reviewed: true });
  const { game } = session;
  const { players } = game.setup;
  const reviews: Review[] = [];
  let shown = 0;

  async function show(seat: number): Promise<void> {
    shown = seat;
    reviews[seat] ??= await host.coach.review(game, seat);
    host.requestUpdate();
  }

  const firstPerson = players.findIndex(({ level }) => !level);
  void show(Math.max(firstPerson, 0));
  const names = players.map((_, seat) => [seat, playerName(host, seat)] as const);
  host.dialogs.open({
    title: t('review'),
    wide: true,
    render: () => [
      names.length > 1 ? select(t('whose'), names, shown, show) : '',
      reviews[shown] ? reviewView(host, reviews[shown]) : progressView(host),
    ],
  });
}
