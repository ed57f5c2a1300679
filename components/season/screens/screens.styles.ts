import { css } from 'lit';
import { leagueStyles } from '../tables/league/league.styles.ts';
import { tableStyles } from '../tables/tables.view.ts';
import { lineChartStyles } from '../../shared/line-chart.ts';

const screenStyles = css`
  .choices {
    display: grid;
    gap: 6px;
    margin-top: 8px;
  }
  .choices button {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-block: 4px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .choices [data-number]::before {
    content: attr(data-number);
    color: var(--accent);
  }
  .choices small {
    display: block;
    font-weight: 400;
  }
  .dialog:has(.screen) {
    width: 100%;
    height: 100%;
  }
  .dialog-body:has(.screen) {
    flex: 1;
  }
  .screen,
  .panels section {
    container-type: inline-size;
  }
  .screen > * {
    font-size: clamp(16px, 1.6cqw, 26px);
  }
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    gap: 0 1.5em;
  }
  .panels:not(:has(> :nth-child(3))) {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 25em), 1fr));
  }
  .pager,
  .foot,
  .leg + .choices {
    position: sticky;
    z-index: 1;
    background: var(--paper);
  }
  .pager {
    top: -4px;
    left: 0;
    display: flex;
    align-items: center;
    margin-bottom: 0.5em;
    border-bottom: 1px solid var(--line);
    overflow-x: auto;
  }
  .foot {
    bottom: -12px;
    display: flow-root;
  }
  .leg + .choices {
    bottom: -12px;
    display: flex;
    flex-wrap: wrap;
    padding: 8px 0;
  }
  .leg + .choices > * {
    flex: auto;
  }
  .figures + .figures,
  .tiles {
    margin-top: 8px;
  }
  .fields * {
    scroll-margin-bottom: 120px;
  }
  .pager button {
    flex: none;
    padding: 0 0.7em;
    border: 0;
    border-radius: 0;
    background: none;
  }
  .pager [aria-current='true'] {
    border-bottom: 4px solid var(--accent);
    color: var(--accent);
  }
  .pager .counted {
    margin-left: auto;
    border-radius: 8px;
    background: var(--tint);
  }
  @container (width < 480px) {
    .pager {
      flex-wrap: wrap;
      position: static;
    }
    .pager button {
      padding: 0 0.4em;
      font-size: 14px;
    }
  }
  .tiles b {
    font-size: 1.1em;
  }
  .screen td:has(.link) {
    min-width: 5.5em;
    padding-block: 0;
  }
  .screen .link {
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    text-decoration: underline var(--line) 2px;
  }
  .screen small.extra {
    float: right;
  }
  .tiles,
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6em, 1fr));
    gap: 6px;
  }
  .tiles div {
    display: grid;
    align-content: space-between;
    padding: 6px 0;
    border-radius: 8px;
    background: var(--tint);
    text-align: center;
  }
  .charts {
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 0 24px;
  }
  .key-help {
    display: block;
  }
  @media (hover: none) {
    .key-help {
      display: none;
    }
  }
  .figures .left {
    display: inline-block;
    min-width: 2.2em;
  }
`;

export const seasonStyles = [tableStyles, leagueStyles, lineChartStyles, screenStyles];
