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
  }
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(84px, 1fr));
    grid-auto-rows: 60px;
  }
  .layouts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(112px, 1fr));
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
  .layout svg {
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
