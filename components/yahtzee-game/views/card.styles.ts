import { css } from 'lit';

export const cardStyles = css`
  .card {
    --wash: color-mix(in srgb, var(--accent) 9%, var(--paper));
    --cell: 2.9em;
    grid-area: card;
    display: grid;
    grid-auto-flow: column;
    grid-template: auto repeat(var(--rows), minmax(2.15em, 1fr)) auto / minmax(0, 1fr) minmax(0, 1.15fr);
    column-gap: 0.55em;
    padding: 0.15em 0.3em;
    border-radius: 0.4em;
    background: var(--paper);
    color: var(--ink);
    box-shadow:
      0 0.15em var(--line),
      0 0.5em 1.2em #0007;
  }
  .head {
    grid-area: 1 / 1;
    overflow: hidden;
    height: 0;
  }
  .head + .head {
    grid-column: 2;
  }
  .pair {
    --cell: 2.25em;
  }
  .entry {
    position: relative;
    display: grid;
    grid-template: 1fr 1fr / minmax(0, 1fr) auto;
    /* Else each row is laid out twice at every roll, once only to measure it. */
    contain: size layout;
    min-height: 0;
    padding: 0 0 0 0.25em;
    border-width: 0 0 1px;
    border-radius: 0;
    background: none;
    text-align: left;
    line-height: 1.15;
    outline-offset: -1px;
    cursor: help;
  }
  .name {
    align-self: end;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .entry > .small-dice,
  .entry > small {
    grid-row: 2;
    align-self: start;
    margin-top: 0.12em;
    font-size: 0.78em;
    font-weight: 400;
    white-space: nowrap;
  }
  .entry > .small-dice {
    font-size: 0.85em;
  }
  [data-pays]::after {
    content: attr(data-pays);
  }
  .entry > .figure {
    color: var(--accent);
    font-weight: 600;
  }
  /* Ruled columns tie each score to the name on its left. */
  .cells {
    grid-area: 1 / 2 / 3;
    display: flex;
    align-self: stretch;
  }
  .cells b {
    display: grid;
    place-content: center;
    width: var(--cell);
    border-left: 1px solid var(--line);
    text-align: center;
    font-family: var(--serif);
  }
  .cells .own {
    background: var(--tint);
  }
  .crowd .cells > :not(.own) {
    display: none;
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
  .offered i {
    padding: 0.2em 0.15em;
    border: 1px dashed;
    border-radius: 0.4em;
    color: var(--accent);
    font: 600 0.88em var(--taproom-font, system-ui, sans-serif);
  }
  .offered.nothing i {
    border: 0;
    color: var(--soft);
    font-weight: 400;
  }
  .cells .fresh {
    background: var(--wash);
    color: var(--accent);
    text-decoration: underline;
  }
  @media (hover: hover) {
    .offered:hover {
      background: var(--wash);
    }
  }
  .upper-sum {
    display: grid;
    grid-template-rows: 1fr auto 1fr;
    border-bottom: 1px solid var(--line);
    line-height: 1;
  }
  .card progress {
    height: 0.2em;
    margin: 0;
  }
  .card p {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-left: 0.25em;
    white-space: nowrap;
  }
  .card p > :first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: 0.82em;
    line-height: 1.2;
  }
  .card p .cells {
    grid-row: 1;
  }
  .totals {
    grid-area: -2 / 1 / -1 / 3;
    display: grid;
    grid-template-columns: subgrid;
    border-top: 3px double var(--soft);
  }
  .totals p + p > :first-child {
    font: 700 1.1em/1.4 var(--serif);
  }
  .legend {
    grid-area: -1 / 1 / auto / 3;
    min-height: 1.35em;
    font-size: 0.72em;
    text-align: center;
  }
  .pair .name {
    font-size: 0.84em;
  }
  .pair .head {
    height: auto;
  }
  .head .cells > b > * {
    font: 600 0.62em/1.5 var(--taproom-font, system-ui, sans-serif);
  }
  @container (max-width: 345px) {
    .pair .cells > :not(.own) {
      display: none;
    }
  }
  @container (min-height: 560px) and (min-width: 700px) {
    .card {
      padding: 0.4em 0.7em;
      column-gap: 1em;
    }
    .pair {
      --cell: 2.9em;
    }
    .head {
      height: auto;
      border-bottom: 3px double var(--soft);
    }
    .card .head p > :first-child {
      font: 700 1.1em/1.6 var(--serif);
    }
  }
  @container ((min-width: 700px) and (max-aspect-ratio: 1.15)) or (min-width: 960px) {
    .crowd {
      --cell: 2.4em;
    }
    .crowd .head {
      height: auto;
    }
    .card.crowd .cells > :not(.own) {
      display: grid;
    }
  }
`;
