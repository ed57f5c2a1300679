import { html, type TemplateResult } from 'lit';

// These views bind `.style`: `styleMap` first sets the attribute, which a page's strict `style-src` blocks.

/** The baize, and where each part lies on it. */
export const tableView = (
  parts: Record<'bar' | 'card' | 'status' | 'dice' | 'actions' | 'runnersUp' | 'celebration', unknown>,
): TemplateResult =>
  html`<div class="table" part="table">
      ${parts.bar} ${parts.card}
      <div class="tray">${parts.status} ${parts.dice} ${parts.actions} ${parts.runnersUp}</div>
    </div>
    ${parts.celebration}`;
