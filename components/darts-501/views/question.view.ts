import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { average, currentLeg, currentScore, tally } from '../../../core/darts/match.ts';
import { x01 } from '../../../core/darts/x01/kind.ts';
import type { X01Match } from '../../../core/darts/x01/turn.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { formatNumber } from '../../shared/translate.ts';
import { messages } from '../messages/index.ts';
import { keyButton } from './key-button.ts';

interface Question {
  step: 'gameShot' | 'finishDarts' | 'result';
  match: X01Match;
  /** By side. */
  names: string[];
  problem: string;
  press(key: string): void;
}

/** A longer leg posts only its average. */
const POSTED_DARTS = 48;

function resultView(locale: string, { match, names }: Question): TemplateResult {
  const t = messages(locale);
  const leg = currentLeg(match);
  const winner = leg.winner!;
  const score = currentScore(x01, match);
  const darts = score.darts[winner];
  const name = names[winner];

  function figures(): string {
    if (leg.tossed) return t('dudTossed', { darts, name: names[0] });
    if (score.dud) return t('dudLower', { darts, name });
    const mean = t('average', { average: formatNumber(locale, average(x01, match, winner, [leg]), 2) });
    return darts > POSTED_DARTS ? mean : `${t('dartCount', { darts })} · ${mean}`;
  }
  return html`${when(leg.tossed, () => html`<b class="coin">${t(winner ? 'tails' : 'heads')}</b>`)}
    <h2>${t(tally(match).winner === winner ? 'winsMatch' : 'wins', { name })}</h2>
    <p>${figures()}</p>`;
}

/** The end of a leg, in the keypad's place: was it the game, in how many darts, and another? */
export function questionView(locale: string, question: Question): TemplateResult {
  const { step, match, names, problem, press } = question;
  const t = messages(locale);
  const shared = sharedMessages(locale);
  const answer = (label: string, key: string, hint = '', classes = ''): TemplateResult =>
    keyButton(label, hint, () => press(key), classes);
  const rewind = answer(t('rewind'), 'r', '/');
  const yesOrNo = [answer(shared('no'), 'n', '−'), answer(shared('yes'), 'y', '↵', 'go')];
  const ask = (text: TemplateResult, answers: TemplateResult[]): TemplateResult =>
    html`<div class="question" role="alert">${text}</div>
      <div class="row answers">${answers}</div>`;

  if (step === 'gameShot')
    return ask(html`<h2>${t('gameShot', { name: names[currentScore(x01, match).winner!] })}</h2>`, yesOrNo);
  if (step === 'finishDarts')
    return ask(
      html`<h2>${t('howManyDarts')}</h2>
        <p class="problem">${problem}</p>`,
      [rewind, ...[...'123'].map((darts) => answer(darts, darts, '', 'digit'))],
    );
  const goesOn = match.target && !tally(match).isOver;
  return ask(html`${resultView(locale, question)}<b>${t(goesOn ? 'nextLeg' : 'another')}</b>`, [
    rewind,
    ...yesOrNo,
  ]);
}
