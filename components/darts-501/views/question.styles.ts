import { css } from 'lit';

export const questionStyles = css`
  .question {
    display: grid;
    flex: 1;
    gap: 0.5em;
    place-content: center;
    justify-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .slate h2 {
    font-size: 1.7em;
  }
  .answers button {
    flex: 1;
    height: max(48px, 10cqh);
    padding: 0;
    line-height: 1.1;
  }
  .coin {
    width: 4.4em;
    border-radius: 50%;
    background: var(--yellow);
    color: #332600;
    line-height: 4.4em;
    box-shadow: inset 0 0 0 4px #b8902c;
    animation: toss 1.2s ease-out;
  }
  /* Nothing gives the winner away while the coin is in the air. */
  .coin ~ *,
  .slate:has(.coin) .scores {
    animation: land 1.2s step-end;
  }
  @keyframes toss {
    0% {
      transform: translateY(-2em) rotateX(1800deg);
    }
  }
  @keyframes land {
    0% {
      opacity: 0;
    }
  }
`;
