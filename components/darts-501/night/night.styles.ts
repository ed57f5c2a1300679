import { css } from 'lit';

/** The paper card, the strip that stands for it on the slate, and the captains' orders. */
export const nightStyles = css`
  .night-card {
    display: flex;
    flex-direction: column;
    text-align: center;
  }
  .stage > .night-card {
    position: absolute;
    inset: 0;
    padding: 0.5em 0.7em 0.2em;
    font-size: clamp(15px, 2.3cqmin, 26px);
  }
  .night-card header {
    padding-bottom: 0.3em;
    border-bottom: 3px double var(--ink);
  }
  .teams-score,
  .card-line {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0 0.6em;
    align-items: center;
    overflow-wrap: anywhere;
  }
  :is(.teams-score, .card-line) > span {
    text-align: left;
  }
  :is(.teams-score, .card-line) > span:first-of-type {
    text-align: right;
  }
  h2.teams-score b {
    color: var(--accent);
    font-size: 2.2em;
    font-variant-numeric: lining-nums;
  }
  .slate button.teams-score {
    width: 100%;
    font-size: 1.1em;
    line-height: 1.1;
  }
  .slate .teams-score b {
    color: var(--yellow);
    font-size: 1.4em;
  }
  .card-body {
    flex: 1;
    overflow: auto;
  }
  .card-lines {
    columns: 21em 2;
    gap: 1.5em;
    margin-top: 0.3em;
  }
  /* On a wide screen the two columns grow to fill it. */
  @container (aspect-ratio > 1.1) {
    .stage .card-lines {
      font-size: max(15px, min(17cqh / var(--rows), 2cqw));
    }
    .stage h2.teams-score {
      font-size: max(1.3em, 4.4cqh);
    }
  }
  .card-line {
    width: 100%;
    padding: 0.3em 0.5em 0.45em;
    border-width: 0 0 1px;
    border-radius: 0;
    background: none;
    font-size: 1.1em;
    font-weight: 400;
    break-inside: avoid;
  }
  .card-line.due {
    background: var(--tint);
  }
  .card-line.dialled {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .card-line small {
    grid-column: 1 / -1;
    font-size: max(12px, 0.7em);
    text-align: left;
  }
  .card-line > b {
    min-width: 2.4em;
    color: var(--accent);
  }
  .card-line .winner {
    font-weight: 700;
  }
  .card-feats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    justify-content: center;
    margin: 0.5em 0;
  }
  .card-feats span {
    padding: 0.1em 0.6em;
    border: 1px solid var(--accent);
    border-radius: 1em;
  }
  .night-card .row > * {
    min-height: max(44px, 2.6em);
  }
  .night-card .row > .card-more {
    flex: none;
  }
  .order {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-bottom: 6px;
  }
  .order small {
    width: 100%;
  }
  .order button {
    flex: 1;
    scroll-margin: 2em 0 14em;
  }
  .order [aria-pressed='true'] {
    border: 3px solid var(--accent);
  }
  .roster {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
    max-height: 9.5em;
    overflow: auto;
    margin: 0;
    padding-top: 8px;
    border-top: 2px solid var(--ink);
  }
`;
