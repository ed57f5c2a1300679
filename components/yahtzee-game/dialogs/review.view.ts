import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { currentSeat, type Game } from '../../../core/yahtzee/game.ts';
import type { Race, Swing } from '../../../core/yahtzee/race.ts';
import type { Mistake, Review } from '../../../core/yahtzee/review.ts';
import { firstPersonSeat } from '../../../core/yahtzee/setup.ts';
import { button, select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { lineChart } from '../../shared/line-chart.ts';
import { formatNumber } from '../../shared/translate.ts';
import { playerName, type Entrant } from '../entrants.ts';
import type { Language } from '../messages/index.ts';
import { chanceText, choiceView, lossText, progressView } from '../views/advice.view.ts';
import { smallDice } from '../views/dice.view.ts';
import { splitTexts } from '../views/result.view.ts';
import { turnAndRoll } from '../wording.ts';

const MISTAKES_SHOWN = 3;

interface ReviewProps {
  entrants: readonly Entrant[];
  review(index: number): Review | undefined;
  /** In a game with others. */
  race?: Promise<Race | undefined>;
  progress(): number | undefined;
  onReplay(position: Game): void;
  redraw(): void;
}

type Replay = ReviewProps['onReplay'] | undefined;

const comparisonView = (
  { t }: Language,
  { game, chosen, best }: Omit<Mistake, 'cost'>,
  loss = '',
): TemplateResult =>
  html`<p><small>${t('rolled')}</small> ${smallDice(game.dice)}</p>
    <p>
      <small>${t('played')}</small> <span>${choiceView(t, game, chosen)} <b>${loss}</b></span>
    </p>
    <p><small>${t('better')}</small> <span>${choiceView(t, game, best)}</span></p>`;

const mistakeView = (language: Language, mistake: Mistake, onReplay: Replay): TemplateResult =>
  html`<div class="moment mistake">
    <div>
      <small>${turnAndRoll(language.t, mistake.game)}</small>
      ${comparisonView(language, mistake, lossText(language.locale, mistake.cost))}
    </div>
    ${when(onReplay, (replay) => button(language.t('replay'), () => replay(mistake.game)))}
  </div>`;

/** Each player's chance through the game, and what turned it. */
function raceView(
  language: Language,
  entrants: readonly Entrant[],
  { chances, roll, choice }: Race,
): TemplateResult {
  const { t, locale } = language;
  const swingView = (title: string, { game, from, to }: Swing, detail: unknown): TemplateResult =>
    html`<h3>${title}</h3>
      <div class="moment swing">
        <div>
          <small>${turnAndRoll(t, game)}</small> ${detail}
          <b
            >${t('swing', { name: playerName(t, game, currentSeat(game)), from: chanceText(locale, from), to: chanceText(locale, to) })}</b
          >
        </div>
      </div>`;
  const lines = entrants.map(({ name }, seat) => ({
    name,
    values: chances[seat].map((chance) => 100 * chance),
  }));
  return html`<div class="columns race">
    <div>${lineChart(locale, t('raceTitle'), lines)}</div>
    <div>
      ${swingView(t('turningRoll'), roll, html`<p><small>${t('rolled')}</small> ${smallDice(roll.game.dice)}</p>`)}
      ${when(choice, (known) => swingView(t('turningChoice'), known, comparisonView(language, known)))}
    </div>
  </div>`;
}

function reviewView(language: Language, review: Review, onReplay: Replay): TemplateResult {
  const { t, locale } = language;
  const { score, par, course, mistakes } = review;
  const { luck, skill } = splitTexts(locale, review);
  const tile = (name: string, figure: string): TemplateResult =>
    html`<p><small>${name}</small> <b>${figure}</b></p>`;
  return html`<div class="split">
      ${tile(t('par'), formatNumber(locale, par, 1))} ${tile(t('luck'), luck)} ${tile(t('skill'), skill)}
      ${tile(t('total'), `= ${formatNumber(locale, score)}`)}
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

/** How the game was won, and each player's score split into par, luck and skill. */
export function reviewDialog(
  language: Language,
  { entrants, review, race, progress, onReplay, redraw }: ReviewProps,
): Dialog {
  const { t } = language;
  const [{ game }] = entrants;
  const names = entrants.map(({ name }, index) => [index, name] as const);
  const view: { shown: number; race?: Race } = { shown: Math.max(firstPersonSeat(game.setup), 0) };
  const change = (changes: Partial<typeof view>): void => {
    Object.assign(view, changes);
    redraw();
  };

  void race?.then((known) => change({ race: known }));
  return {
    title: t('review'),
    wide: true,
    render: () => [
      when(view.race, (known) => raceView(language, entrants, known)),
      when(names.length > 1, () => select(t('whose'), names, view.shown, (shown) => change({ shown }))),
      when(
        review(view.shown),
        (known) => reviewView(language, known, entrants[view.shown].game === game ? onReplay : undefined),
        () => progressView(t, progress()),
      ),
    ],
  };
}
