import { css } from 'lit';

export const boardStyles = css`
  .dartboard {
    display: block;
    margin: auto;
    fill: #161514;
    forced-color-adjust: none;
  }
  .dartboard text {
    fill: #f4f1e6;
    font-size: 20px;
    font-weight: 700;
    text-anchor: middle;
  }
  [data-dart] {
    stroke: #999;
    stroke-width: 0.7;
  }
  .bed-1 {
    fill: #eadcb8;
  }
  .bed-2 {
    fill: #c8322b;
  }
  .bed-3 {
    fill: #1d8348;
  }
  .dartboard .mark {
    fill: #ffe07a;
    stroke: #000;
    stroke-width: 2;
  }
`;
