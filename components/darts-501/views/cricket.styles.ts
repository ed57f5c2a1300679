import { css } from 'lit';

export const cricketStyles = css`
  .cricket-board {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .cricket-board div {
    --key: max(44px, min(3.4em, 9cqw));
    flex: 1 0 auto;
    display: grid;
    grid-template-columns: minmax(0, var(--left)) var(--key) calc(1.3 * var(--key)) var(--key) minmax(
        0,
        var(--right)
      );
    gap: 2px;
  }
  .cricket-board div:has(i) {
    flex: none;
    font-size: 0.85em;
  }
  .cricket-board i {
    grid-column: span 3;
  }
  .cricket-board .bull {
    grid-column: span 2;
  }
  .slate .cricket-board button {
    padding: 0;
    opacity: 1;
  }
  .cricket-board p {
    display: flex;
    gap: 2px;
  }
  .cricket-board span {
    position: relative;
    flex: 1;
    overflow: hidden;
    border-bottom: 1px solid #fff2;
    text-align: center;
    text-overflow: ellipsis;
    line-height: 1.1;
    white-space: nowrap;
  }
  .cricket-board [aria-current='true'] {
    background: #ffe07a14;
    color: var(--yellow);
  }
  .cricket-board b {
    position: absolute;
    inset: 4%;
  }
  .cricket-board svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  /* On a box, as WebKit scales an SVG's grain with its drawing. The grain would eat a smaller mark. */
  .cricket-board.duel b {
    filter: url(#chalk);
  }
  .numbered svg {
    stroke-width: 2.6;
  }
  .numbered span:nth-child(even):not([aria-current='true']) {
    background: #ffffff09;
  }
  .cricket-board.numbered div {
    --key: max(38px, min(3.4em, 7cqw));
  }
  .cricket-board:not(.duel) button {
    min-width: 0;
    min-height: 34px;
  }
  .numbered .digit {
    font-size: 1.3em;
  }
  .cricket .advice:empty {
    display: none;
  }
  /* An upright phone has no room for the visits, which the menu lists. */
  @container (aspect-ratio <= 1.1) and (height < 700px) {
    .slate.cricket {
      grid-template-rows: auto auto auto 0 1fr;
    }
    .cricket .chalk {
      contain: size layout;
    }
    .cricket .chalk > :not(.news) {
      display: none;
    }
  }
  .dead span {
    opacity: 0.35;
  }
  .slate .dead button {
    background: none;
    color: #9aa7a0;
    text-decoration: line-through;
  }
  @container (height < 560px) {
    .slate .cricket-board button {
      min-height: 0;
      font-size: 1em;
    }
  }
`;
