import { css } from 'lit';

/** The box that a game fills, its dialogs, and the controls that all games share. */
export const gameStyles = css`
  :host {
    height: 640px;
  }
  .frame {
    height: 100%;
    min-height: 280px;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .stage {
    flex: 1;
    position: relative;
    container-type: size;
  }
  .stage:focus-visible {
    outline: 0;
  }
  .stage:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 8;
    border: 2px solid var(--focus, var(--accent));
    border-radius: var(--taproom-radius, 12px);
    pointer-events: none;
  }
  button,
  input,
  select {
    min-width: 44px;
    min-height: 44px;
    max-width: 100%;
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--tint);
    color: inherit;
    font: inherit;
  }
  button {
    cursor: pointer;
    font-weight: 600;
  }
  button:disabled,
  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.5;
  }
  .primary,
  .row [aria-pressed='true'] {
    --focus: var(--paper);
    border-color: var(--accent);
    background: var(--accent);
    color: var(--paper);
    outline-offset: -6px;
  }
  .plain {
    padding: 0 8px;
    border-color: transparent;
    background: none;
  }
  .icon {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  label {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    min-height: 48px;
  }
  label > input,
  label > select {
    flex: 0 0 55%;
    width: 55%;
  }
  label > [type='checkbox'] {
    flex: 0 0 24px;
    min-width: 0;
    min-height: 24px;
    accent-color: var(--accent);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 8px 0;
  }
  .row > * {
    flex: auto;
  }
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: 9;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    background: #000a;
  }
  .dialog {
    display: flex;
    flex-direction: column;
    width: min(100%, 440px);
    max-height: 100%;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 12px 40px #0008;
  }
  .wide {
    width: min(100%, 820px);
  }
  .dialog-title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px 8px 0 16px;
    overflow-wrap: anywhere;
  }
  .dialog-body {
    position: relative;
    overflow: auto;
    padding: 4px 16px 12px;
    border-radius: 0 0 12px 12px;
  }
  @media (forced-colors: active) {
    .row [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
