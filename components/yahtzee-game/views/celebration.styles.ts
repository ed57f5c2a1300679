import { css } from 'lit';

export const celebrationStyles = css`
  .celebration {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    pointer-events: none;
    /* Where motion is unwelcome this never shows, and the dice glow instead. */
    visibility: hidden;
    background: radial-gradient(circle, #000e 20%, #0009);
    animation: lights 3s 0.4s;
  }
  .celebration::before {
    content: '';
    position: absolute;
    inset: -50cqmax;
    background: repeating-conic-gradient(#fc53 0 9deg, #0000 0 18deg);
    animation: sweep 4s linear;
  }
  .celebration b {
    z-index: 1;
    color: #ffd873;
    font: italic 700 min(18cqw, 28cqh) var(--serif);
    text-shadow:
      0 0.04em #8a5a10,
      0 0 0.4em #fa3;
    animation: letter 0.6s calc(0.5s + var(--place) * 70ms) cubic-bezier(0.3, 1.8, 0.5, 1) both;
  }
  .celebration i {
    position: absolute;
    min-width: 2.4cqmin;
    min-height: 1.2cqmin;
    border-radius: 20%;
    background: hsl(var(--hue) 85% 62%);
    font-size: 8cqmin;
    animation: burst 2.8s calc(0.5s + var(--far) * 0.2s) cubic-bezier(0.1, 0.7, 0.5, 1) both;
  }
  @keyframes lights {
    0%,
    100% {
      opacity: 0;
      visibility: visible;
    }
    10%,
    85% {
      opacity: 1;
    }
  }
  @keyframes sweep {
    to {
      rotate: 40deg;
    }
  }
  @keyframes letter {
    from {
      scale: 0;
      translate: 0 1em;
    }
  }
  @keyframes burst {
    from {
      transform: rotate(var(--turn)) translateX(0) rotate(0) scale(0);
    }
    to {
      transform: rotate(var(--turn)) translateX(calc(24cqmin + var(--far) * 44cqmax)) rotate(2turn) scale(1);
      translate: 0 8cqh;
    }
  }
`;
