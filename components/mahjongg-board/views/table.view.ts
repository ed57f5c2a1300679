import { html, type TemplateResult } from 'lit';
import { button } from '../../shared/controls.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { commandsOf, type Command, type Commands } from '../commands.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { layoutName, timeText } from '../names.ts';
import { boardView } from './board.view.ts';
import { commandView } from './command.view.ts';
import { faceView } from './face.view.ts';

/** The red dragon, the green dragon and the bird, which greet a winner. */
const LUCKY_FACES = [31, 9, 32];

const buttonsOf = (...commands: Command[]): TemplateResult[] =>
  commands.map(({ label, run }, index) => button(label, run, index ? '' : 'primary'));

function statusView({ t, play }: MahjonggBoard): TemplateResult {
  const { layout, deal, helped } = play.game;
  const level = deal.random ? 'random' : play.difficulty;
  const notes = [t('number', { seed: String(deal.seed) }), level && t(level), helped && t('helped')];
  const figure = (label: string, value: unknown): TemplateResult =>
    html`<p><b>${value}</b> <small>${label}</small></p>`;
  return html`<div class="status" part="status">
    <p class="name"><b>${layoutName(t, layout)}</b> <small>${notes.filter(Boolean).join(' · ')}</small></p>
    ${figure(t('tiles'), play.position.left)} ${figure(t('pairs'), play.position.pairs.length)}
    ${figure(t('time'), timeText(play.clock.elapsedMs))}
  </div>`;
}

function lightView({ t, adviser: { canWin } }: MahjonggBoard): TemplateResult {
  const [state, sign, text] =
    canWin === undefined
      ? ['unknown', '?', t('notKnown')]
      : canWin
        ? ['yes', '✓', t('canWin')]
        : ['no', '✕', t('cannotWin')];
  return html`<span class="light ${state}"><b aria-hidden="true">${sign}</b>${text}</span>`;
}

function messageView(host: MahjonggBoard): TemplateResult {
  const { t, play, picker } = host;
  const shared = sharedMessages(host.locale);
  const { left, pairs } = play.position;
  const advice = pairs.length ? (host.fitter.fit.turned ? t('adviceTurned') : t('advice')) : '';
  return html`<div class="message" part="message">
    <p>${host.message || advice}</p>
    ${
      picker.picked.length > 1
        ? [
            button(shared('yes'), () => picker.answer(true), 'primary'),
            button(shared('no'), () => picker.answer(false)),
          ]
        : host.settings.light && left
          ? lightView(host)
          : ''
    }
  </div>`;
}

const wonView = (
  { t, play }: MahjonggBoard,
  { newDeal, deals, statistics, share }: Commands,
): TemplateResult =>
  html`<div class="won">
    <div class="tiles">
      ${LUCKY_FACES.map((face) => html`<span class="tile">${faceView(t, face)}</span>`)}
    </div>
    <h2>${play.summary}</h2>
    <div class="row">${buttonsOf(newDeal, deals, statistics, share)}</div>
  </div>`;

const stuckView = ({ t }: MahjonggBoard, { takeBack, undo, again, reshuffle }: Commands): TemplateResult =>
  html`<div class="stuck row">
    <h2>${t('stuck')}</h2>
    ${buttonsOf(takeBack, undo, again, reshuffle)}
  </div>`;

export function tableView(host: MahjonggBoard): TemplateResult {
  const { left, status } = host.play.position;
  const commands = commandsOf(host);
  const hint = (event: Event): void => {
    event.preventDefault();
    // A finger that lingers is not asking for a hint.
    if (left && (event as PointerEvent).pointerType !== 'touch') commands.hint.run();
  };
  return html`<div class="game">
    ${statusView(host)}
    <div class="table" part="table" @contextmenu=${hint}>
      <div class="room">${boardView(host)}</div>
      ${status === 'stuck' ? stuckView(host, commands) : status === 'won' ? wonView(host, commands) : ''}
    </div>
    ${messageView(host)}
    <div class="commands" part="commands">
      ${Object.values(commands).map((command) => commandView(command))}
    </div>
  </div>`;
}
