import { css } from 'lit';

export const dialogStyles = css`
  .tiles {
    --width: 38px;
    --height: 49px;
    --depth: 4px;

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
    margin: 8px 0;
    padding: 0;
  }
  .tiles li {
    display: flex;
    flex-wrap: wrap;
  }
  @container (width < 420px) {
    .dialog ol.tiles {
      --width: 32px;
      --height: 42px;
    }
  }
  .example {
    --width: 50px;
    --height: 64px;
    position: relative;
    gap: 0;
    padding: 22px 0 12px;
    border-radius: 8px;
    background: var(--cloth);
  }
  .example .tile {
    position: relative;
  }
  .example .tile:last-child {
    position: absolute;
    top: 8px;
    margin-left: 42px;
    box-shadow:
      4px 4px var(--back),
      6px 6px 8px var(--shadow);
  }
  .example .tile b {
    inset: auto auto -8px 2px;
    padding: 0;
    border-radius: 50%;
    background: #11693a;
    font: 700 14px/20px sans-serif;
  }
  .example .no b {
    background: #b81f1a;
  }
  summary {
    padding: 10px 0;
    cursor: pointer;
    font-weight: 700;
  }
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(136px, 1fr));
    gap: 0 12px;
  }
  .menu h3 {
    margin: 6px 0 0;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--line);
  }
  .menu .command {
    display: flex;
    gap: 8px;
    justify-content: start;
    width: 100%;
    font-size: 14px;
    text-align: left;
  }
  .menu .icon {
    flex: none;
  }
  .menu .command::after {
    position: static;
    margin-left: auto;
  }
  .choice {
    gap: 4px;
    font-size: 14px;
  }
  .choice button {
    padding: 4px 6px;
  }
  .looks .choice > * {
    flex: 1 0 40%;
  }
  .looks .choice + .choice > * {
    flex-basis: 30%;
  }
  .sample {
    gap: 0;
    margin: 2px 0 6px;
  }
  .swatch {
    display: block;
    height: 18px;
    border-radius: 4px;
    background: var(--weave) var(--cloth);
  }
  .today {
    display: grid;
    grid-template-columns: 84px 1fr;
    gap: 12px;
  }
  .today .preview {
    height: 104px;
  }
  .today small {
    display: block;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 2px;
    margin-bottom: 6px;
    text-align: center;
  }
  .ladder {
    grid-template-columns: repeat(6, 1fr);
  }
  .days button {
    min-width: 0;
    padding: 0;
    font-size: 14px;
  }
  .days [aria-current='date'] {
    border: 2px solid var(--accent);
  }
  .days .done {
    background: #11693a;
    color: #fff;
  }
  .dialog .notice {
    margin: 4px 0;
  }
  .layouts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(92px, 14%), 1fr));
    gap: 8px;
    margin-top: 8px;
  }
  .layouts > * {
    position: relative;
    display: grid;
  }
  .layout {
    min-width: 0;
    padding: 4px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .layout[aria-current='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .preview {
    display: block;
    width: 100%;
    height: 84px;
    padding: 5px;
    border-radius: 5px;
    background: var(--cloth);
    stroke: var(--edge);
    stroke-width: 7;
  }
  .layout + button {
    position: absolute;
    right: 0;
    background: var(--paper);
  }
  .entry {
    display: flex;
    gap: 8px;
    margin: 8px 0;
  }
  .entry > :first-child {
    flex: 1;
    min-width: 0;
  }
  .row .entry {
    margin: 0;
  }
  .entry input {
    width: 9em;
  }
  .keys {
    columns: 220px;
    margin: 0;
    padding: 0;
    list-style: none;
    line-height: 1.8;
  }
  .keys kbd {
    display: inline-block;
    width: 4.5em;
    color: var(--accent);
    font-weight: 700;
  }
`;
