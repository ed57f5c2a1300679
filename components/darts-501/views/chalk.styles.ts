import { css } from 'lit';

export const chalkStyles = css`
  .chalk {
    grid-area: chalk;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    contain: strict;
  }
  /* Reversed, so that it rests on the latest visit without any scrolling by script. */
  .visits {
    display: flex;
    flex-direction: column-reverse;
    overflow: auto;
    border-bottom: 2px solid #fff4;
    scrollbar-width: thin;
  }
  .visits div {
    flex: 1 0 auto;
    display: grid;
    grid-template-columns: 2.4em repeat(var(--sides), minmax(44px, 1fr));
    align-content: start;
  }
  .visits .duel {
    grid-template-columns: 1fr 2.4em 1fr;
    background: linear-gradient(90deg, #fff4 2px, #0000 0 calc(100% - 2px), #fff4 0) center / 2.4em no-repeat;
  }
  .visits i {
    place-self: center;
    color: var(--dim);
    font-size: 0.8em;
  }
  .slate .visits button {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    padding: 0;
    border: 0;
    font: 1.25em/1.5 var(--serif);
    font-variant-numeric: lining-nums;
    opacity: 1;
  }
  .slate .crowded button,
  .slate.cricket .visits button {
    display: block;
    font-size: 1em;
    line-height: 1.1;
  }
  .crowded button span {
    display: block;
  }
  .chalk .facts {
    grid-column: 1 / -1;
    min-height: 0;
    color: var(--dim);
  }
  .spot .dartboard {
    height: 100%;
    max-width: 30cqw;
  }
  .spot .dartboard .mark {
    r: 18px;
    fill: #0ff;
    stroke-width: 8;
  }
  .slate .visits [aria-pressed='false'] {
    background: none;
  }
  [aria-pressed='false'] .struck {
    color: var(--dim);
    text-decoration: line-through 1px;
  }
  .news {
    position: absolute;
    inset: auto 0 0;
    padding: 0.2em;
    border-radius: 8px;
    background: var(--yellow);
    color: #1b1a14;
    font: 700 1.4em var(--serif);
    text-align: center;
    pointer-events: none;
    animation: news 0.2s;
  }
  @keyframes news {
    0% {
      scale: 0.5;
    }
  }
`;
