import { css } from 'lit';

export const padStyles = css`
  .grid,
  .entry {
    display: grid;
    gap: 4px;
  }
  .grid {
    flex: 1;
    grid-auto-rows: 1fr;
    grid-auto-flow: dense;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  .grid button {
    padding: 0;
  }
  .darts {
    font-size: 0.85em;
  }
  .hits {
    grid-template-columns: 1fr 1fr;
  }
  .slate .entry .checkout {
    border-color: var(--yellow);
    color: var(--yellow);
    font-size: 1em;
  }
  .digit {
    font-size: 1.6em;
  }
  /* Down the sides, with the digits between. */
  .slate .common {
    grid-column: 1;
    background: none;
    color: var(--yellow);
    font-size: 1.15em;
  }
  .common:nth-child(n + 5) {
    grid-column: 5;
  }
  .entry {
    flex: none;
    height: max(44px, 2.8em);
    grid-template: 100% / 5.2em 1fr 5.2em;
    contain: size layout;
    text-align: center;
  }
  .entry button {
    padding: 0;
    font-size: 0.9em;
    line-height: 1.1;
  }
  .entry p {
    align-self: center;
    color: var(--dim);
    line-height: 1;
  }
  .entry .typed,
  .entry .thrown {
    color: inherit;
    font-size: 2.4em;
    font-weight: 700;
  }
  .entry .thrown {
    font-size: 1.3em;
  }
  .slate .problem {
    color: #ffb3a3;
    font-size: 0.9em;
    font-weight: 600;
  }
  .pad .dartboard {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }
`;
