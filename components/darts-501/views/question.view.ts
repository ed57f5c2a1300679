import { css, html, type TemplateResult } from 'lit';
import { average, currentLeg, scoreOf, seat, tally } from '../../../core/darts/match.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { Darts501 } from '../darts-501.ts';
import { keyButton } from './pad.view.ts';
import { nameOf } from '../sides.ts';

/** A longer leg posts only its average. */
const POSTED_DARTS = 48;

function resultView({ scorer, t, locale }: Darts501): TemplateResult {
  const match = scorer.match!;
  const leg = currentLeg(match);
  const winner = leg.winner!;
  const { darts, dud } = scoreOf(match);
  const thrown = darts[seat(leg, winner)];
  const name = nameOf(scorer.season, match.sides[winner]);
  const mean = t('average', { average: formatNumber(locale, average(match, winner, [leg]), 2) });
  return html`${leg.tossed ? html`<b class="coin">${t(winner ? 'tails' : 'heads')}</b>` : ''}
    <h2>${t(tally(match).winner === undefined ? 'wins' : 'winsMatch', { name })}</h2>
    <p>
      ${
        dud
          ? t(leg.tossed ? 'dudTossed' : 'dudLower', {
              darts: thrown,
              name: leg.tossed ? nameOf(scorer.season, match.sides[0]) : name,
            })
          : thrown > POSTED_DARTS
            ? mean
            : `${t('dartCount', { darts: thrown })} · ${mean}`
      }
    </p>`;
}

/** The end of a leg, in the keypad's place: was it the game, in how many darts, and another? */
export function questionView(host: Darts501): unknown {
  const { entry, scorer, t } = host;
  const { step, problem } = entry;
  const match = scorer.match!;
  const leg = currentLeg(match);
  const shared = sharedMessages(host.locale);
  const answer = (label: string, key: string, hint = '', classes = ''): TemplateResult =>
    keyButton(label, hint, () => entry.press(key), classes);
  const rewind = answer(t('rewind'), 'r', '/');
  const yesOrNo = [answer(shared('no'), 'n', '−'), answer(shared('yes'), 'y', '↵', 'go')];
  const ask = (question: unknown, answers: TemplateResult[]): TemplateResult =>
    html`<div class="question" role="alert">${question}</div>
      <div class="row answers">${answers}</div>`;

  if (step === 'gameShot') {
    const name = nameOf(scorer.season, match.sides[seat(leg, scoreOf(match).winner!)]);
    return ask(html`<h2>${t('gameShot', { name })}</h2>`, yesOrNo);
  }
  if (step === 'finishDarts')
    return ask(
      html`<h2>${t('howManyDarts')}</h2>
        <p class="problem">${problem}</p>`,
      [rewind, ...[...'123'].map((darts) => answer(darts, darts, '', 'digit'))],
    );
  if (leg.winner === undefined) return '';
  const goesOn = match.target && tally(match).winner === undefined;
  return ask(html`${resultView(host)}<b>${t(goesOn ? 'nextLeg' : 'another')}</b>`, [rewind, ...yesOrNo]);
}

export const questionStyles = css`
  .question {
    display: grid;
    flex: 1;
    gap: 0.5em;
    place-content: center;
    justify-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .slate h2 {
    font-size: 1.7em;
  }
  .answers button {
    flex: 1;
    height: max(48px, 10cqh);
    padding: 0;
  }
  .coin {
    width: 4.4em;
    border-radius: 50%;
    background: var(--yellow);
    color: #332600;
    line-height: 4.4em;
    box-shadow: inset 0 0 0 4px #b8902c;
    animation: toss 1.2s ease-out;
  }
  /* Nothing gives the winner away while the coin is in the air. */
  .coin ~ *,
  .slate:has(.coin) .scores {
    animation: land 1.2s step-end;
  }
  @keyframes toss {
    0% {
      transform: translateY(-2em) rotateX(1800deg);
    }
  }
  @keyframes land {
    0% {
      opacity: 0;
    }
  }
`;
