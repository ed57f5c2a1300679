import { css } from 'lit';

export const barStyles = css`
  :host {
    display: flex;
    gap: 8px;
    align-items: center;
    height: 44px;
    padding-left: 10px;
    background: #0d1a15;
    color: #f3ecdc;
    font:
      14px/1.15 system-ui,
      sans-serif;
  }
  [role='status'] {
    flex: 1;
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 24px;
    max-height: 44px;
    margin: 0;
    overflow: hidden;
  }
  svg {
    flex: none;
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 3;
  }
  .good svg {
    color: #8fdc9a;
  }
  .bad {
    color: #ffc9a8;
  }
  button,
  input {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid #efb95a;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
  }
  button {
    cursor: pointer;
  }
  .action {
    background: #efb95a;
    color: #14261f;
  }
  :host > .action {
    max-width: 60%;
  }
  .action span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  @media (width < 30rem) {
    .bad {
      font-size: 12px;
    }
    /* The sign stays, and the options say it in words. */
    [role='status']:has(+ .action) span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .opener {
    border-color: transparent;
    color: #efb95a;
    white-space: nowrap;
  }
  .opener::after {
    content: '';
    display: inline-block;
    margin-left: 6px;
    border: 5px solid transparent;
    border-top-color: currentColor;
    border-bottom: 0;
    vertical-align: middle;
  }
  dialog {
    box-sizing: border-box;
    width: min(380px, 100vw - 16px);
    padding: 16px;
    border: 1px solid #efb95a;
    border-radius: 12px;
    background: #0d1a15;
    color: inherit;
    font-size: 16px;
    line-height: 1.35;
  }
  ::backdrop {
    background: #0009;
  }
  form {
    display: grid;
    gap: 12px;
  }
  dialog p {
    margin: 0;
  }
  input {
    width: 4em;
    margin-left: 8px;
  }
`;
