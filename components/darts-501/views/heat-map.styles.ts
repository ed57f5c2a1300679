import { css } from 'lit';

export const heatMapStyles = css`
  .aim svg,
  .heat svg {
    max-width: 380px;
  }
  .aim .dartboard .mark {
    fill: #0ff;
    stroke-width: 8;
    paint-order: stroke;
  }
  /* A ring, which leaves the peak in view. */
  .heat .dartboard .mark {
    r: 14px;
    fill: none;
    stroke: #0ff;
    stroke-width: 4;
  }
  .heat [data-dart] {
    fill: none;
    stroke: #fff;
    stroke-width: 1.2;
  }
  .heat g {
    opacity: 0.8;
    stroke-width: 2.4;
  }
  .heat p {
    display: flex;
    forced-color-adjust: preserve-parent-color;
  }
  .heat small {
    flex: 1;
    border-top: 10px solid;
  }
`;
