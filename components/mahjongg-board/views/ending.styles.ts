import { css } from 'lit';

export const endingStyles = css`
  .panel,
  .won {
    z-index: 1;
    background: var(--paper);
    text-align: center;
  }
  .panel {
    align-items: center;
    gap: 4px;
    margin: 0;
    padding: 6px;
    font-size: 14px;
  }
  .review p {
    flex: 1 1 300px;
    align-content: center;
    min-height: 3em;
    padding: 0 6px;
    text-align: left;
  }
  .review .plain {
    flex: none;
  }
  @container (width < 640px) {
    .stuck h2 {
      width: 100%;
    }
    .stuck button {
      padding: 0 4px;
      font-size: 13px;
    }
  }
  .won {
    position: absolute;
    inset: 0;
    width: min(92%, 340px);
    height: fit-content;
    margin: auto;
    padding: 12px 16px 8px;
    border-radius: 12px;
    box-shadow: 0 12px 40px #0008;
    animation: appear 0.6s;
  }
  .won h2 {
    margin-bottom: 6px;
  }
  .won .row > * {
    flex-basis: 40%;
  }
  .won .tiles {
    --width: 56px;
    --height: 72px;
    --depth: 7px;
    margin: -36px 0 20px;
  }
  .won .tile {
    animation: hop 0.35s 0.3s 4 alternate ease-out;
  }
  .won .tile:nth-child(odd) {
    rotate: -12deg;
    translate: 0 8px;
    animation-delay: 0.5s;
  }
  .won .tile:last-child {
    rotate: 12deg;
  }
  @keyframes hop {
    to {
      transform: translateY(-18px);
    }
  }
  .spark {
    position: absolute;
    inset: 50%;
    width: 12px;
    height: 16px;
    border-radius: 2px;
    opacity: 0;
    animation: burst 1.3s 2 ease-out;
  }
  @keyframes burst {
    0% {
      transform: rotate(var(--turn)) translateY(0) rotate(0);
    }
    0%,
    70% {
      opacity: 1;
    }
    100% {
      transform: rotate(var(--turn)) translateY(var(--reach)) rotate(2turn);
    }
  }
`;
