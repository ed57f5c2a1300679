import { css } from 'lit';

/** A paper card: ruled lines to write on, and boxes for the legs. */
export const cardStyles = css`
  .card {
    padding: 12px clamp(8px, 2cqi, 20px) 0;
    border: 1px solid var(--line);
    border-top: 6px double var(--ink);
    border-radius: 4px;
    background: var(--raised);
    box-shadow: 0 2px 10px #0002;
  }
  .card h3 {
    margin: 12px 0 2px;
    padding: 2px 8px;
    background: var(--tint);
    font:
      700 0.8em/1.6 system-ui,
      sans-serif;
  }
  .card input {
    width: 100%;
    min-width: 0;
    padding: 0 6px;
    border-width: 0 0 1px;
    border-color: var(--soft);
    border-radius: 0;
    background: none;
  }
  .card ::placeholder {
    color: var(--soft);
    font-style: italic;
    font-weight: 400;
  }
  .card input::-webkit-calendar-picker-indicator {
    opacity: 0;
  }
  .card [aria-invalid='true'] {
    --focus: light-dark(#b3261e, #ff9d8f);
    border: 2px dashed var(--focus);
  }
  .card-head {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 12px;
    align-items: center;
    font: 700 clamp(1em, 3cqi, 1.4em) var(--serif);
    overflow-wrap: anywhere;
  }
  .card-head > :first-child {
    text-align: right;
  }
  .card-head small {
    display: block;
    font:
      12px system-ui,
      sans-serif;
  }
  .card .card-head input {
    width: 4.2em;
    border: 2px solid var(--ink);
    border-radius: 6px;
    color: var(--accent);
    font:
      700 1.4em/1.6 system-ui,
      sans-serif;
    text-align: center;
  }
  .card-head ::placeholder {
    font-style: normal;
  }
  .card-hint {
    display: block;
    margin-top: 6px;
    text-align: center;
  }
  .rosters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
    color: var(--soft);
    font-size: 0.8em;
  }
  .rosters span {
    display: inline-block;
    margin-right: 0.6em;
  }
  .card-line {
    display: grid;
    grid-template-columns: 1.4em 1fr 2.4em;
    gap: 2px 6px;
    align-items: center;
    padding: 4px 0;
  }
  .card-line + .card-line {
    margin-top: 8px;
  }
  .card-line > b,
  .so-far {
    grid-row: 1 / 3;
    color: var(--soft);
    text-align: center;
    white-space: nowrap;
  }
  .so-far {
    grid-column: -2;
  }
  .card-side {
    display: grid;
    grid-template-columns: 1fr 44px;
    gap: 8px;
    align-items: center;
  }
  .card .card-side > input {
    border-width: 1px;
    border-radius: 4px;
    text-align: center;
  }
  .card .card-side > [aria-invalid='true'] {
    border-width: 2px;
  }
  .won input {
    font-weight: 700;
  }
  .card .note {
    padding: 2px 8px;
    border-left: 3px solid var(--soft);
    font-size: 0.9em;
  }
  .card .fault {
    border-color: currentColor;
    color: light-dark(#b3261e, #ff9d8f);
  }
  .card-foot {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px 8px;
    align-items: center;
    margin-top: 12px;
    padding: 8px 0;
    border-top: 1px solid var(--line);
    background: var(--raised);
  }
  .card-foot span {
    flex: 1 1 100%;
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  @container (width >= 560px) {
    .card-foot span {
      flex-basis: 0;
    }
    .card-line {
      grid-template-columns: 1.6em 1fr 1fr 3em;
      gap: 0 16px;
      padding: 2px 0;
    }
    .card-line + .card-line {
      margin: 0;
    }
    /* The columns say whose they are. */
    .card .card-line ::placeholder {
      opacity: 0;
    }
    .card-line > b,
    .so-far {
      grid-row: 1;
    }
  }
  @media (pointer: fine) {
    .card-line input {
      min-height: 34px;
    }
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
`;
