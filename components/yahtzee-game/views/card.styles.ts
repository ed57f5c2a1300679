import { css } from 'lit';

export const cardStyles = css`
  .card {
    --wash: color-mix(in srgb, var(--accent) 8%, var(--paper));
    grid-area: card;
    display: grid;
    grid-auto-flow: column;
    grid-template: auto repeat(var(--rows), minmax(2.3em, 1fr)) auto / minmax(0, 1fr) minmax(0, 1.15fr);
    column-gap: 0.3em;
    padding: 0.15em 0.4em;
    border-radius: 0.4em;
    background: var(--paper);
    color: var(--ink);
    box-shadow:
      0 0.15em var(--line),
      0 0.5em 1.2em #0007;
  }
  .card h2 {
    grid-area: 1 / 1 / 2 / 3;
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    overflow: hidden;
    height: 0;
    white-space: nowrap;
  }
  .entry {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    min-height: 0;
    padding: 0 5px;
    border-width: 0 0 1px;
    border-radius: 0;
    background: none;
    text-align: left;
    line-height: 1.2;
    row-gap: 0.12em;
    outline-offset: -1px;
    cursor: default;
  }
  .name {
    font-size: 0.9em;
    white-space: nowrap;
  }
  .entry .small-dice,
  .entry small {
    grid-row: 2;
    height: 1.15em;
    align-items: center;
    font-size: 0.88em;
  }
  .entry b {
    grid-area: 1 / 2 / 3;
    min-width: 1.6em;
    text-align: center;
    font: 700 1.25em/1.3 var(--serif);
  }
  .filled .name {
    color: var(--soft);
    font-weight: 400;
  }
  .filled.nothing .name {
    text-decoration: line-through;
  }
  .offered {
    cursor: pointer;
  }
  .offered b {
    padding: 0.15em 0.25em;
    border: 1px dashed;
    border-radius: 0.4em;
    color: var(--accent);
    font: inherit;
  }
  .offered.nothing b {
    color: var(--soft);
    font-weight: 400;
    border-color: var(--line);
  }
  .fresh {
    background: var(--wash);
  }
  @media (hover: hover) {
    .offered:hover {
      background: var(--wash);
    }
  }
  .upper-sum {
    display: grid;
    align-content: center;
    background: var(--tint);
    line-height: 1;
  }
  .card progress {
    width: calc(100% - 10px);
    margin-inline: 5px;
  }
  .card p {
    padding: 0 5px;
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    font-size: 0.85em;
    white-space: nowrap;
  }
  .totals {
    grid-area: -2 / 1 / -1 / 3;
    display: grid;
    grid-template-columns: subgrid;
    align-items: baseline;
    border-top: 3px double var(--soft);
  }
  .totals p + p {
    font: 700 1.25em/1.4 var(--serif);
  }
  @container (min-height: 560px) and (min-aspect-ratio: 1.15) {
    .card {
      padding: 0.4em 0.9em;
      column-gap: 1em;
    }
    .entry .small-dice {
      font-size: 1.05em;
    }
    .card h2 {
      height: auto;
      padding: 0.3em 0.2em;
      border-bottom: 3px double var(--soft);
    }
  }
`;
