import { css } from 'lit';

export const diceStyles = css`
  .die {
    display: block;
    width: 1em;
    border-radius: 19%;
    background: radial-gradient(circle at 30% 20%, #fff9, #0000 70%) var(--taproom-die, #f3e8cc);
    box-shadow: 0 0 0 1px #0006;
    stroke: var(--taproom-pip, #241a14);
    fill: none;
    stroke-width: 3.9;
    stroke-linecap: round;
    forced-color-adjust: none;
  }
  .die svg {
    display: block;
  }
  .small-dice {
    display: inline-flex;
    gap: 0.2em;
    vertical-align: -0.25em;
    font-size: 1.25em;
  }
  .dice {
    display: flex;
    gap: 2.5%;
    width: min(100%, 26em);
    margin: auto;
  }
  .dice button {
    flex: 1;
    min-width: 0;
    padding: 0.3em 0.3em 0.2em;
    border: 2px solid #0000;
    border-radius: 0.9em;
    background: none;
    color: var(--soft);
  }
  .caption {
    display: block;
    height: 1.2em;
    margin: 0.4em -0.4em 0;
    font-size: 0.7em;
    line-height: 1.2;
  }
  .dice kbd {
    display: none;
    padding: 0 0.4em;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 0.3em;
    font: 1em/1 monospace;
  }
  .dice:not(.holdable) button {
    cursor: default;
  }
  @media (hover: hover) {
    .holdable kbd {
      display: inline;
    }
    .holdable [aria-pressed='false']:hover {
      background: var(--tint);
    }
  }
  .dice .die,
  .pad .die {
    width: 100%;
    stroke-width: 3.6;
    box-shadow:
      inset 0 -0.15em 0.25em #7a5c2666,
      0 0.16em #b3a27a,
      0 0.35em 0.5em #0008;
    rotate: var(--tilt);
    transition: rotate 0.15s;
  }
  .dice .blank {
    stroke: #fff7;
    stroke-width: 1.5;
    background: #0002;
    box-shadow: inset 0 0.1em 0.4em #0005;
    rotate: none;
  }
  .dice [aria-pressed='true'] {
    border-color: var(--brass);
    background: #0005;
    color: var(--brass);
  }
  .dice .advised[aria-pressed='false'] {
    border: 2px dashed var(--soft);
  }
  [aria-pressed='true'] > .die {
    rotate: 0deg;
  }
  .alike .die {
    filter: drop-shadow(0 0 0.5em #fc5);
  }
  .tumbles {
    animation: tumble calc(0.4s + var(--place) * 45ms) ease-out;
  }
  @keyframes tumble {
    from {
      transform: translate(-50%, -90%) rotate(-330deg) scale(1.2, 0.5);
    }
    35% {
      transform: translate(-15%, 8%) rotate(-170deg) scale(0.6, 1.1);
    }
    65% {
      transform: translate(6%, -18%) rotate(-50deg) scale(1.05, 0.85);
    }
  }
`;
