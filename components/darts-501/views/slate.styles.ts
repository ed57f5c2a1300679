import { css } from 'lit';

/** The chalkboard in its wooden frame, its buttons, and where things go at each shape. */
export const slateStyles = css`
  .filling {
    position: fixed;
    inset: 0;
    z-index: 2147483647;
  }
  .slate {
    --slate: var(--taproom-slate, light-dark(#243a32, #181f1d));
    --yellow: #ffe07a;
    --dim: #bcc7c0;
    --focus: #9fe0ff;
    --score-height: 17cqh;
    --scores-width: 100cqw;
    --advice: min(4.4cqw, 4.4cqh);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'bar' 'strip' 'scores' 'chalk' minmax(1.6em, 1fr) 'pad' minmax(min-content, 43%) / minmax(
        0,
        1fr
      );
    gap: 2px 12px;
    overflow: auto;
    padding: 0 max(4px, 1cqmin) max(4px, 1cqmin);
    border: max(4px, 1cqmin) solid light-dark(#96693a, #54391f);
    border-radius: var(--taproom-radius, 12px);
    background:
      radial-gradient(60% 30% at 25% 25%, #ffffff0d, #0000),
      radial-gradient(45% 35% at 80% 70%, #ffffff0a, #0000) var(--slate);
    box-shadow: inset 0 0 14px #000a;
    color: #f4f1e6;
    font-size: clamp(15px, 2.7cqmin, 30px);
    scrollbar-color: #fff5 #0000;
    -webkit-user-select: none;
    user-select: none;
  }
  .slate p {
    margin: 0;
  }
  .slate .icon {
    width: 1.45em;
    height: 1.45em;
  }
  [data-key] {
    position: relative;
  }
  .slate button,
  .slate input {
    border-color: #fff3;
    background: #ffffff12;
  }
  .slate button:active {
    background: #fff4;
  }
  .slate .go,
  .slate [aria-pressed='true'] {
    --focus: #000;
    background: var(--yellow);
    color: #1b1a14;
  }
  [data-key]::after {
    content: attr(data-key) / '';
    position: absolute;
    top: 0;
    right: 4px;
    font-size: max(12px, 0.7em);
    opacity: 0.75;
  }
  .bar {
    grid-area: bar;
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .bar p {
    flex: 1;
    overflow: hidden;
    color: var(--dim);
    font-size: 0.9em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .slate .bar button {
    border: 0;
    background: none;
  }
  .strip {
    grid-area: strip;
  }
  .pad {
    grid-area: pad;
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
  .drawn {
    min-height: 50cqh;
  }
  .cricket {
    --score-height: 11cqh;
    grid-template-rows: auto auto auto minmax(0, 1fr) minmax(min-content, 58%);
  }
  @container (aspect-ratio > 1.1) {
    .slate {
      --score-height: 30cqh;
      grid-template: 'bar bar' 'strip strip' 'scores scores' 'chalk pad' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }
    .drawn {
      min-height: 0;
    }
    .cricket {
      --scores-width: 46cqw;
      --advice: 2.4cqw;
      grid-template: 'bar pad' 'strip pad' 'scores pad' 'chalk pad' 1fr / minmax(0, 46fr) minmax(0, 54fr);
    }
    .cricket .pad {
      padding-top: 4px;
    }
  }
  @container (aspect-ratio > 1.1) and (height < 560px) {
    .slate:not(.cricket) {
      --score-height: 29cqh;
      --scores-width: calc(104cqw - 300px);
      --advice: min(4.6cqw - 13px, 5.8cqh);
      grid-template: 'bar pad' 'strip pad' 'scores pad' 'chalk pad' 1fr / minmax(0, 1fr) max(
          250px,
          100cqw - 132cqh
        );
    }
    .pad {
      padding-top: 4px;
    }
  }
  @media (hover: none) {
    [data-key]::after {
      content: none;
    }
  }
  @container (width < 500px) {
    [data-key]::after {
      content: none;
    }
  }
  @media (forced-colors: active) {
    .slate [aria-pressed='true'] {
      outline: 3px solid Highlight;
    }
  }
`;
