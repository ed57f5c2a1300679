import { html, type TemplateResult } from 'lit';
import { icon } from '../../shared/controls.ts';
import type { Command } from '../commands.ts';

export const commandView = (command: Command, onClick = command.run): TemplateResult =>
  html`<button
    class="command"
    aria-label=${command.label}
    aria-keyshortcuts=${command.keys.join(' ')}
    ?disabled=${command.disabled}
    @click=${onClick}
  >
    ${icon(command.icon)}<span>${command.label}</span><kbd>${command.keys[0]}</kbd>
  </button>`;
