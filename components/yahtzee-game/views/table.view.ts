import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';

// These views bind `.style`: `styleMap` first sets the attribute, which a page's strict `style-src` blocks.

interface TableProps extends Record<'bar' | 'card' | 'tray' | 'celebration', unknown> {
  /** The opening or the result. */
  sheet?: unknown;
  /** Whether the sheet lies over the card, where there is no room for both. */
  covered: boolean;
  over: boolean;
  columns: number;
}

/** The baize, and where each part lies on it. */
export const tableView = ({
  bar,
  card,
  sheet,
  tray,
  celebration,
  covered,
  over,
  columns,
}: TableProps): TemplateResult =>
  html`<div class="table ${classMap({ covered, over })}" part="table" .style=${`--columns:${columns}`}>
      ${bar} ${card} ${sheet}
      <div class="tray">${tray}</div>
    </div>
    ${celebration}`;
