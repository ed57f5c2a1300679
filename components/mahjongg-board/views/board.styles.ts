import { css } from 'lit';

export const boardStyles = css`
  .lens,
  .board {
    position: absolute;
    inset: 0;
    margin: auto;
    contain: size layout;
  }
  .tile {
    /* Higher tiles catch more light. */
    --bare: color-mix(in srgb, var(--ivory) min(100%, 40% + var(--level, 4) * 20%), var(--aged));
    display: block;
    width: var(--width);
    height: var(--height);
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: var(--corner, var(--depth));
    background: var(--bare);
    /* The body in four slices, ivory on a bamboo back. */
    box-shadow:
      var(--ring, inset 1px 1px #fff9),
      calc(var(--depth) * 0.25) calc(var(--depth) * 0.25) var(--side),
      calc(var(--depth) * 0.5) calc(var(--depth) * 0.5) var(--side),
      calc(var(--depth) * 0.75) calc(var(--depth) * 0.75) var(--back),
      var(--depth) var(--depth) var(--back);
    forced-color-adjust: none;
  }
  .board .tile {
    position: absolute;
    z-index: var(--stacking);
    opacity: 1;
    contain: layout size;
  }
  .shadows {
    position: absolute;
  }
  .board i {
    position: absolute;
    width: var(--width);
    height: var(--height);
    border-radius: var(--corner, var(--depth));
    box-shadow: calc(var(--depth) * 0.8) calc(var(--depth) * 0.8) var(--blur, calc(var(--depth) * 1.3))
      calc(var(--depth) * 1.15) var(--shadow);
    pointer-events: none;
    forced-color-adjust: none;
  }
  /* They keep their boxes, so that the board need not be laid out again. */
  .gone:not(.flying),
  .trap .shadows {
    visibility: hidden;
  }
  .tile svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    font-family: system-ui, sans-serif;
    font-weight: 700;
    text-anchor: middle;
    pointer-events: none;
  }
  .paused svg {
    visibility: hidden;
  }
  .dim .blocked {
    --bare: color-mix(in srgb, var(--aged) calc(64% + min(var(--level), 3) * 7%), var(--dimmed));
  }
  @media (hover: hover) {
    .board .tile:not(.blocked, .picked):hover {
      --bare: color-mix(in srgb, var(--ivory) 70%, var(--chosen));
    }
  }
  /* What moves lies over all else, so that nothing is painted again for it. */
  .board .picked,
  .board .flying {
    --bare: var(--chosen);
    z-index: 999999;
  }
  .board .picked {
    --ring: inset 0 0 0 max(2px, var(--depth) * 0.4) var(--black);
    border-color: var(--black);
    translate: calc(var(--depth) * -0.7) calc(var(--depth) * -1.1);
  }
  .flying {
    pointer-events: none;
  }
  .board .warned {
    --bare: var(--warned);
  }
  .trap .tile:not(.trapped) {
    opacity: 0.25;
  }
  .board .trapped {
    z-index: calc(var(--stacking) + 500000);
    translate: calc(var(--raised) * 30%) calc(var(--raised) * -36%);
  }
  .warned::before {
    content: '✕';
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    width: 1.3em;
    border-radius: 0 0 0 50%;
    background: var(--warning);
    color: #fff;
    font: 700 calc(var(--width) * 0.28) / 1.3 sans-serif;
  }
  /* Each mark has a line of its own, so that none is told by colour alone. */
  .hinted:not(.picked)::after,
  .warned::after,
  .blocker::after {
    content: '';
    position: absolute;
    inset: -1px;
    border: max(3px, var(--depth) * 0.55) solid var(--warning);
    border-radius: inherit;
  }
  .hinted:not(.picked)::after {
    border: max(5px, var(--depth) * 0.9) double var(--hint);
  }
  .board .hinted:not(.picked) {
    --bare: var(--hinted);
  }
  .blocker::after {
    border-style: dashed;
  }
  .tile:focus-visible {
    outline: 4px solid var(--cursor);
    outline-offset: -4px;
  }
  .tile b {
    position: absolute;
    /* Beside the index, since higher levels overlap a tile's right and bottom edges. */
    top: 0;
    left: 28%;
    padding: 0 2px;
    border-radius: 3px;
    background: #000;
    color: #fff;
    font: 700 max(11px, var(--depth) * 1.8) / 1.2 monospace;
  }
  .tile b::after {
    content: attr(data-place);
  }
  .turned b {
    inset: auto auto var(--depth) 0;
    padding: 0;
  }
  .rulers span {
    position: absolute;
    top: -8px;
    left: -8px;
    padding: 0 3px;
    border-radius: 3px;
    translate: -50% -50%;
    color: var(--chalk);
    font-size: 11px;
  }
  .board .typed {
    background: var(--chosen);
    color: #000;
  }
`;
