import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { anyGame } from '../../../core/darts/kinds.ts';
import { average, currentLeg, isSettled } from '../../../core/darts/match.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { formatNumber } from '../../shared/translate.ts';
import { isCricketMatch, scoredLeg, type DartsMatch } from '../games.ts';
import { messages } from '../messages/index.ts';
import { keyButton } from './key-button.ts';

interface Question {
  match: DartsMatch;
  /** How many darts the winning visit can have taken. */
  finishChoices: number[];
  /** By side. */
  names: string[];
  problem: string;
  press(key: string): void;
}

/** A longer leg posts only its average. */
const POSTED_DARTS = 48;

/** Why the leg on the board went as it did, if it is a dud. */
export function dudText(locale: string, match: DartsMatch, names: string[]): string | undefined {
  const { winner, tossed, dartLimit } = currentLeg(match);
  if (!scoredLeg(match).dud) return undefined;
  return messages(locale)(tossed ? 'dudTossed' : 'dudLower', {
    darts: dartLimit!,
    name: names[tossed ? 0 : winner!],
  });
}

function resultView(locale: string, { match, names }: Question): TemplateResult {
  const t = messages(locale);
  const leg = currentLeg(match);
  const winner = leg.winner!;
  const score = scoredLeg(match);
  const darts = score.darts[winner];
  const name = names[winner];

  function figures(): string {
    const label = isCricketMatch(match) ? seasonMessages(locale)('mpr') : t('average');
    const mean = `${label} ${formatNumber(locale, average(anyGame, match, winner, [leg]), 2)}`;
    return darts > POSTED_DARTS ? mean : `${t('dartCount', { darts })} · ${mean}`;
  }
  return html`${when(leg.tossed, () => html`<b class="coin">${t(winner ? 'tails' : 'heads')}</b>`)}
    <h2>${t('wins', { name })}</h2>
    <p>${dudText(locale, match, names) ?? figures()}</p>`;
}

/** The end of a leg, in the keypad's place: one question about the game shot, and then: another? */
export function questionView(locale: string, question: Question): TemplateResult {
  const { match, finishChoices, names, problem, press } = question;
  const t = messages(locale);
  const shared = sharedMessages(locale);
  const rewind = keyButton(t('rewind'), '/', () => press('r'));
  const no = keyButton(shared('no'), '−', () => press('n'));
  const yes = keyButton(shared('yes'), '↵', () => press('y'), 'go');
  const ask = (text: TemplateResult, answers: TemplateResult[]): TemplateResult =>
    html`<div class="question" role="alert">${text}</div>
      <div class="row answers">${answers}</div>`;

  const { winner, dud } = scoredLeg(match);
  if (isSettled(currentLeg(match)))
    return ask(html`${resultView(locale, question)}<b>${t(match.target ? 'nextLeg' : 'another')}</b>`, [
      rewind,
      ...(dud ? [keyButton(t('playOn'), '*', () => press('*'))] : []),
      no,
      yes,
    ]);
  const asksDarts = finishChoices.length > 1;
  const counts = finishChoices.map((darts) =>
    keyButton(t('dartCount', { darts }), `${darts}`, () => press(`${darts}`), 'go'),
  );
  return ask(
    html`<h2>${t('gameShot', { name: names[winner!] })}</h2>
      ${when(asksDarts, () => html`<b>${t('howManyDarts')}</b>`)}
      <p class="problem">${problem}</p>`,
    asksDarts ? [no, ...counts] : [no, yes],
  );
}
