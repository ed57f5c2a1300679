import { css } from 'lit';

/** The tokens that every element shares. The public `--taproom-*` properties override them. */
export const themeStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    /* Whatever the page's text inherits stops here. */
    all: initial;
    visibility: inherit;
    direction: ltr;
    --paper: var(--taproom-paper, light-dark(#fbf6ea, #23201b));
    --ink: var(--taproom-ink, light-dark(#26201a, #f3ecdc));
    --accent: var(--taproom-accent, light-dark(#8f2d1f, #efb95a));
    --soft: color-mix(in srgb, var(--ink) 72%, var(--paper));
    --line: color-mix(in srgb, var(--ink) 20%, var(--paper));
    --tint: color-mix(in srgb, var(--ink) 7%, var(--paper));
    --serif: var(--taproom-heading-font, 'Iowan Old Style', 'Palatino Linotype', Georgia, serif);
    display: flex;
    flex-direction: column;
    position: relative;
    isolation: isolate;
    overflow: clip;
    border-radius: var(--taproom-radius, 12px);
    color-scheme: light dark;
    background: var(--paper);
    color: var(--ink);
    font: 16px/1.35 var(--taproom-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
  }
  [data-theme='light'] {
    color-scheme: light;
  }
  [data-theme='dark'] {
    color-scheme: dark;
  }
  :focus-visible {
    outline: 3px solid var(--focus, var(--accent));
    outline-offset: -3px;
  }
  h2,
  h3 {
    margin: 0;
    font: 700 1.3em/1.2 var(--serif);
  }
  h3 {
    margin: 1em 0 0.3em;
    font-size: 1.1em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.35em 0.4em;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }
  .text {
    text-align: left;
    overflow-wrap: anywhere;
  }
  thead,
  small {
    color: var(--soft);
    font-size: 0.85em;
  }
  .notice {
    display: flex;
    gap: 8px;
    align-items: center;
    margin: 0;
    padding: 4px 12px;
    background: var(--tint);
    border-left: 4px solid var(--accent);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .notice span {
    flex: 1;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
