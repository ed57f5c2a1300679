import { css } from 'lit';

/** The opening and the result, and the list of modes that the menu shares. */
export const sheetStyles = css`
  .sheet {
    grid-area: card;
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 0.45em;
    min-height: 0;
    padding: 0.5em 0.9em;
    overflow: auto;
    border-radius: 0.4em;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 0.5em 1.2em #0007;
  }
  .covered .card {
    display: none;
  }
  .sheet h2 {
    font-size: 1.75em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .sheet .row {
    margin: 0;
    font-size: 0.9em;
  }
  .sheet .row button {
    padding: 0 0.4em;
  }
  .modes {
    display: grid;
  }
  .opening .modes {
    flex: 0 1 22em;
    min-height: min-content;
  }
  .modes button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    align-items: center;
    gap: 0 0.8em;
    padding: 0.25em 0.4em;
    border-width: 0 0 1px;
    border-radius: 0;
    background: none;
    text-align: left;
    font-weight: 400;
    line-height: 1.2;
  }
  .modes b {
    font: 700 1.1em var(--serif);
  }
  .frame .modes .icon {
    grid-row: span 2;
    width: 1.8em;
    height: auto;
    color: var(--accent);
  }
  .result {
    align-self: center;
    max-height: 100%;
    padding-block: 0.8em;
  }
  .result .row {
    position: sticky;
    bottom: -0.9em;
    padding-block: 0.3em;
    background: var(--paper);
  }
  .result header {
    display: grid;
    justify-items: center;
  }
  .table .result .icon {
    width: 3em;
    color: var(--accent);
    stroke-width: 1.5;
  }
  .result td b {
    font: 700 1.2em var(--serif);
  }
  @container (max-height: 420px) {
    .result .icon {
      display: none;
    }
  }
  @media (hover: hover) {
    .modes button:hover {
      background: var(--tint);
    }
  }
  @container (min-aspect-ratio: 1.15) and (min-width: 520px) {
    .result {
      grid-area: result;
    }
    .over .card {
      display: grid;
    }
    .to-card {
      display: none;
    }
  }
`;
