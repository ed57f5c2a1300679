import { css } from 'lit';

export const scoresStyles = css`
  .scores {
    grid-area: scores;
    display: flex;
    gap: 6px;
  }
  .side {
    flex: 1;
    min-width: 0;
    overflow: clip;
    border: 3px solid #fff2;
    border-radius: 10px;
    color: var(--dim);
    text-align: center;
  }
  .name,
  .facts {
    display: flex;
    gap: 0 0.5em;
    align-items: baseline;
    padding: 0.15em 0.4em;
    white-space: nowrap;
  }
  .name {
    font-size: min(1em, 3.4cqw, var(--score) / 5);
  }
  .name b {
    flex: 1;
    overflow: hidden;
    font: 700 1.45em/1.3 var(--serif);
    text-align: left;
    text-overflow: ellipsis;
  }
  .facts {
    flex-wrap: wrap;
    justify-content: space-evenly;
    font-size: max(12px, 0.62 * var(--advice));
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
    display: flex;
    justify-content: center;
    font-size: var(--score);
    font-weight: 700;
    line-height: 0.95;
    letter-spacing: -0.03em;
    /* The grain of chalk. */
    mask:
      repeating-linear-gradient(112deg, #000 0 2px, #0009 3px 4px, #000 5px 9px, #0007 10px),
      repeating-linear-gradient(23deg, #000a 0 1px, #0000 2px 5px);
  }
  .long {
    margin: 0 -14%;
    scale: 0.78 1;
  }
  .advice {
    height: 1.3em;
    color: var(--yellow);
    font-size: var(--advice);
    font-weight: 700;
    white-space: nowrap;
  }
  [aria-current='false'] .advice {
    color: inherit;
  }
  .slate .advice button {
    margin: -22px 0;
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
  }
  @media (forced-colors: active) {
    .side[aria-current='false'] {
      border-color: Canvas;
    }
  }
`;
