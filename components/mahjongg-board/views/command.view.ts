import { html, type TemplateResult } from 'lit';
import { icon } from '../../shared/controls.ts';
import type { Command } from '../commands.ts';

export const commandView = (command: Command, onClick = command.run, takesFocus = false): TemplateResult =>
  html`<button
    class="command"
    data-command=${command.name}
    data-key=${command.keys[0]}
    aria-label=${command.label}
    aria-keyshortcuts=${command.keys.join(' ')}
    ?data-focus=${takesFocus}
    ?disabled=${command.disabled}
    @click=${onClick}
  >
    ${icon(command.icon)}<span>${command.label}</span>
  </button>`;
