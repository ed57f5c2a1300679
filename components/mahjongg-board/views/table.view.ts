import { html, type TemplateResult } from 'lit';
import { BAR, type Commands } from '../commands.ts';
import { commandView } from './command.view.ts';

interface TableProps {
  commands: Commands;
  cloth: string;
  status: unknown;
  board: unknown;
  ending: unknown;
  message: unknown;
  onPointerDown(): void;
}

export function tableView(props: TableProps): TemplateResult {
  const { commands, cloth, status, board, ending, message, onPointerDown } = props;
  const hint = (event: PointerEvent): void => {
    event.preventDefault();
    // A finger that lingers is not asking for a hint.
    if (!commands.hint.disabled && event.pointerType !== 'touch') commands.hint.run();
  };
  return html`<div class="game" @pointerdown=${onPointerDown}>
    ${status}
    <div class="table" part="table" data-cloth=${cloth} @contextmenu=${hint}>
      <div class="room"><div class="lens">${board}</div></div>
      ${ending}
    </div>
    ${message}
    <div class="commands" part="commands">${BAR.map((name) => commandView(commands[name]))}</div>
  </div>`;
}
