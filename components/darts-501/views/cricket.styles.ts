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
    line-height: 1.1;
  }
  .cricket-board [aria-current='true'] {
    background: #ffe07a14;
    color: var(--yellow);
  }
  .cricket-board svg {
    position: absolute;
    inset: 4%;
    width: 92%;
    height: 92%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    filter: url(#chalk);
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
    .cricket-board button {
      min-height: 0;
      font-size: 1em;
    }
  }
`;
