import { css } from 'lit';

export const scoresStyles = css`
  .scores {
    grid-area: scores;
    --room: calc(var(--scores-width) / var(--across));
    --score: min(0.44 * var(--room), max(28px, 4.4cqh, var(--score-height) / var(--rows) / var(--rows)));
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 4px 6px;
  }
  .side {
    position: relative;
    overflow: clip;
    border: 3px solid #fff2;
    border-radius: 10px;
    color: var(--dim);
    text-align: center;
  }
  /* A long name gets smaller letters before it loses any. */
  .name {
    --size: min(1.5em, var(--room) / 7);
    display: flex;
    height: calc(1.5 * max(12px, var(--size)));
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    padding: 0 2px;
    white-space: nowrap;
  }
  .name b {
    overflow: hidden;
    font: 700 max(12px, min(var(--size), 1.5 * var(--room) / var(--letters))) / 1.3 var(--serif);
    text-overflow: ellipsis;
  }
  .facts {
    min-height: 1.65em;
    padding: 0.15em 0;
    font-size: max(12px, 0.62 * var(--advice));
    text-align: center;
  }
  .facts > span {
    padding: 0 0.4em;
    white-space: nowrap;
  }
  .tally {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    font-size: max(12px, 0.7em, var(--score) / 8);
    line-height: 1;
  }
  .tally b {
    color: #fff;
    font-size: max(20px, 0.42 * var(--score));
  }
  .side[aria-current='true'] {
    border-color: var(--yellow);
    color: #fff;
  }
  .side[aria-current='true'] .name {
    background: var(--yellow);
    color: #1b1a14;
  }
  .score {
    margin: 0 -0.1em;
    font-size: var(--score);
    font-weight: 700;
    line-height: 0.95;
    letter-spacing: -0.03em;
    filter: url(#chalk);
  }
  .small .score {
    filter: none;
  }
  .column-number {
    position: absolute;
    left: 0.2em;
    font-size: max(12px, 0.8em);
  }
  .long {
    margin: 0 -14%;
    scale: 0.75 1;
  }
  .advice {
    height: 1.3em;
    color: var(--yellow);
    font-size: var(--advice);
    font-weight: 700;
    white-space: nowrap;
  }
  .scores > .advice {
    grid-column: 1 / -1;
    text-align: center;
  }
  .advice small {
    color: inherit;
    font-size: max(12px, 0.6em);
    font-weight: 400;
  }
  [aria-current='false'] .advice {
    color: inherit;
  }
  .slate .side .facts button {
    text-decoration: underline;
  }
  .slate .advice button,
  .slate .side .facts button {
    margin: -22px 0;
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
  }
  /* Where there is more width than height, legs and sets stand beside the advice. */
  @container (aspect-ratio > 1.1) and (height >= 560px) {
    .slate:not(.cricket) .side:has(.advice):has(.tally) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .side .name,
    .side .score {
      grid-column: 1 / -1;
    }
    .side .tally {
      grid-area: 3 / 2 / 5;
      gap: 0.5em;
      align-content: center;
      padding: 0 0.5em;
    }
  }
  @media (forced-colors: active) {
    .side[aria-current='false'] {
      border-color: Canvas;
    }
  }
`;
