import { css } from 'lit';

export const boardStyles = css`
  .board {
    --chalk: #f4f1e6;
    --lit: #ffd873;
    display: flex;
    flex-direction: column;
    padding: 0.5em 0.7em;
    overflow: hidden;
    border-radius: 0.5em;
    background: var(--taproom-slate, #1f2b27);
    color: var(--chalk);
    font-size: 17px;
  }
  .board h3 {
    margin: 0;
    display: flex;
    gap: 0.8em;
    align-items: baseline;
    justify-content: space-between;
    font-size: 0.85em;
    white-space: nowrap;
  }
  .board h3 span {
    min-width: 0;
    color: var(--lit);
    font: 0.9em/1.1 var(--taproom-font, system-ui, sans-serif);
    text-align: right;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  /* On a television the grid gives each board its size, and the type grows to fill it. */
  @container screen (width >= 900px) and (height >= 480px) and (aspect-ratio > 1) {
    .board {
      container-type: size;
    }
    .board h3 {
      font-size: min(5.5cqw, 10cqh);
    }
    .side,
    .board .idle {
      font-size: min(5.8cqw, 19cqh / var(--sides));
    }
  }
  .board small {
    color: inherit;
    font-size: 0.72em;
    font-weight: 400;
  }
  .side {
    flex: 1;
    display: grid;
    grid-template:
      'name name big' auto 'tally average big' auto 'visits visits big' minmax(1.1em, auto) / auto minmax(
        0,
        1fr
      )
      auto;
    column-gap: 0.5em;
    align-content: center;
    align-items: baseline;
    padding: 0.2em 0;
    line-height: 1.15;
  }
  .side + .side {
    border-top: 1px solid #fff3;
  }
  .throwing,
  .won {
    color: var(--lit);
  }
  .side .name {
    grid-area: name;
    overflow: hidden;
    font-size: 1.15em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name i {
    display: inline-block;
    width: 0.6em;
    height: 0.7em;
    margin-right: 0.3em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    forced-color-adjust: none;
  }
  .tally {
    grid-area: tally;
  }
  .tally b {
    margin-right: 0.15em;
    font-size: 1.2em;
    line-height: 1;
  }
  .big {
    grid-area: big;
    place-self: center end;
    font-size: 2.9em;
    font-weight: 800;
    line-height: 1;
  }
  .big em {
    display: block;
    font: italic 700 0.4em/1.1 var(--serif);
    text-align: right;
  }
  .visits,
  .marks {
    grid-area: visits;
    display: flex;
    gap: 0.6em;
    margin: 0;
    padding: 0;
    color: var(--chalk);
    font-size: 0.8em;
    list-style: none;
  }
  .visits li:not(:last-child) {
    opacity: 0.7;
  }
  .marks {
    gap: 0.25em;
    align-self: center;
    font-size: 0.55em;
  }
  .marks span {
    display: grid;
    justify-items: center;
    line-height: 1;
  }
  .marks svg {
    width: 1.6em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2;
  }
  .average {
    grid-area: average;
    white-space: nowrap;
  }
  .idle {
    flex: 1;
    display: grid;
    place-content: center;
    margin: 0.4em 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .idle b {
    font-size: 1.4em;
    line-height: 1.15;
    color: var(--lit);
  }
`;
