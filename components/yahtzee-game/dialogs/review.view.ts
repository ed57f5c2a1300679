import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Game } from '../../../core/yahtzee/game.ts';
import type { Mistake, Review } from '../../../core/yahtzee/review.ts';
import { firstPersonSeat } from '../../../core/yahtzee/setup.ts';
import { button, select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { Language } from '../messages/index.ts';
import { choiceView, costText, progressView } from '../views/advice.view.ts';
import { smallDice } from '../views/dice.view.ts';
import { playerName, turnAndRoll } from '../wording.ts';

const MISTAKES_SHOWN = 3;

interface ReviewProps {
  game: Game;
  review(seat: number): Promise<Review | undefined>;
  progress(): number | undefined;
  onReplay(position: Game): void;
  redraw(): void;
}

const toTenths = (points: number): number => Math.round(points * 10) / 10;

function mistakeView(
  language: Language,
  { game, chosen, best, cost }: Mistake,
  onReplay: ReviewProps['onReplay'],
): TemplateResult {
  const { t } = language;
  return html`<div class="mistake">
    <div>
      <small>${turnAndRoll(t, game)}</small>
      <p>${smallDice(game.dice)}</p>
      <p>${choiceView(t, game, chosen)} <b>${costText(language, cost)}</b></p>
      <p><b>★ ${t('better')}</b> ${choiceView(t, game, best)}</p>
    </div>
    ${button(t('replay'), () => onReplay(game))}
  </div>`;
}

function reviewView(
  language: Language,
  { score, par, skill, course, mistakes }: Review,
  onReplay: ReviewProps['onReplay'],
): TemplateResult {
  const { t, locale } = language;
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
        ${mistakes.slice(0, MISTAKES_SHOWN).map((mistake) => mistakeView(language, mistake, onReplay))}
      </div>
    </div>`;
}

/** Each player's score, split into par, luck and skill. */
export function reviewDialog(
  language: Language,
  { game, review, progress, onReplay, redraw }: ReviewProps,
): Dialog {
  const { t } = language;
  const names = game.setup.players.map((_, seat) => [seat, playerName(t, game, seat)] as const);
  const reviews: (Review | undefined)[] = [];
  let shown = 0;

  async function show(seat: number): Promise<void> {
    shown = seat;
    reviews[seat] ??= await review(seat);
    redraw();
  }

  void show(Math.max(firstPersonSeat(game.setup), 0));
  return {
    title: t('review'),
    wide: true,
    render: () => [
      when(names.length > 1, () => select(t('whose'), names, shown, show)),
      when(
        reviews[shown],
        (known) => reviewView(language, known, onReplay),
        () => progressView(t, progress()),
      ),
    ],
  };
}
