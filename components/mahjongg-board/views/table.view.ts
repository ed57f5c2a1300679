import { html, type TemplateResult } from 'lit';
import { choose } from 'lit/directives/choose.js';
import { ref, type Ref } from 'lit/directives/ref.js';
import type { Game, Position } from '../../../core/mahjongg/types.ts';
import { button } from '../../shared/controls.ts';
import type { Command, Commands } from '../commands.ts';
import type { Translator } from '../messages/index.ts';
import { summaryOf } from '../names.ts';
import { commandView } from './command.view.ts';
import { faceView } from './face.view.ts';
import { statusView } from './status.view.ts';

interface TableProps {
  t: Translator;
  game: Game;
  position: Position;
  commands: Commands;
  /** Is given the box that the board lies in. */
  room: Ref;
  board: unknown;
  message: unknown;
  onPointerDown(): void;
}

/** The red dragon, the green dragon and the bird, which greet a winner. */
const LUCKY_FACES = [31, 9, 32];

const buttonsOf = (...commands: Command[]): TemplateResult[] =>
  commands.map(({ label, run }, index) => button(label, run, index ? '' : 'primary'));

const wonView = (
  t: Translator,
  summary: string,
  { newDeal, layouts, statistics, share }: Commands,
): TemplateResult =>
  html`<div class="won">
    <div class="tiles">
      ${LUCKY_FACES.map((face) => html`<span class="tile">${faceView(t, face)}</span>`)}
    </div>
    <h2>${summary}</h2>
    <div class="row">${buttonsOf(newDeal, layouts, statistics, share)}</div>
  </div>`;

const stuckView = (t: Translator, { takeBack, undo, again, reshuffle }: Commands): TemplateResult =>
  html`<div class="stuck row">
    <h2>${t('stuck')}</h2>
    ${buttonsOf(takeBack, undo, again, reshuffle)}
  </div>`;

export function tableView(props: TableProps): TemplateResult {
  const { t, game, position, commands, room, board, message, onPointerDown } = props;
  const hint = (event: PointerEvent): void => {
    event.preventDefault();
    // A finger that lingers is not asking for a hint.
    if (!commands.hint.disabled && event.pointerType !== 'touch') commands.hint.run();
  };
  return html`<div class="game" @pointerdown=${onPointerDown}>
    ${statusView(t, game, position)}
    <div class="table" part="table" @contextmenu=${hint}>
      <div class="room" ${ref(room)}>${board}</div>
      ${choose(position.status, [
        ['stuck', () => stuckView(t, commands)],
        ['won', () => wonView(t, summaryOf(t, props), commands)],
      ])}
    </div>
    ${message}
    <div class="commands" part="commands">
      ${Object.values(commands).map((command) => commandView(command))}
    </div>
  </div>`;
}
