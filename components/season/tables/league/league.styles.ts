import { css } from 'lit';

/** They go after `tableStyles`, and need the same container. */
export const leagueStyles = css`
  .above-line td {
    border-bottom: 2px dashed var(--soft);
  }
  .nights i {
    display: inline-block;
    width: 1.5em;
    margin-left: 2px;
    border-radius: 3px;
    background: var(--tint);
    font: 700 0.75em/1.5 sans-serif;
    text-align: center;
  }
  .nights .won {
    background: var(--ink);
    color: var(--paper);
  }
  .nights .drawn {
    background: var(--line);
  }
  .footnote {
    display: block;
    margin-top: 0.3em;
    overflow-wrap: anywhere;
  }
  sup {
    line-height: 0;
  }
  td sup {
    margin-left: 0.2em;
  }
  .winner {
    font-weight: 700;
  }
  .fixtures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21em), 1fr));
    gap: 0 24px;
  }
  .fixtures section {
    container-type: inline-size;
  }
  .pairings,
  .bracket ol {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
  .pairings li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.35em 0;
    border-bottom: 1px solid var(--line);
  }
  .pairings li > span {
    flex: 1;
  }
  .pairings li > :first-child {
    text-align: right;
  }
  .pairings li > .score {
    flex: none;
    min-width: 3.2em;
    color: var(--accent);
    text-align: center;
  }
  .score small {
    display: block;
  }
  .tie {
    flex: 1;
    margin: 4px 0;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--tint);
  }
  .tie > div {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    padding: 0.2em 0.5em;
  }
  /* On a phone the rounds follow one another down the page. */
  @container (width >= 480px) {
    .bracket {
      display: grid;
      grid: auto auto 1fr / auto-flow minmax(10em, 18em);
      gap: 0 24px;
      overflow-x: auto;
    }
    .bracket section {
      display: grid;
      grid-row: span 3;
      grid-template-rows: subgrid;
    }
    .bracket ol {
      display: grid;
      grid-auto-rows: 1fr;
    }
    .bracket li {
      position: relative;
      display: flex;
      align-items: center;
    }
    .bracket section + section li::before,
    .bracket section + section li::after {
      content: '';
      position: absolute;
      width: 12px;
      border: 1px solid var(--soft);
      border-left: 0;
      box-sizing: border-box;
    }
    .bracket section + section li::before {
      inset: 25% auto 25% -24px;
    }
    .bracket section + section li::after {
      left: -12px;
      border-width: 1px 0 0;
    }
  }
`;
