import { css } from 'lit';

export const dialogStyles = css`
  .menu {
    flex-direction: column;
  }
  .link input {
    flex: 1;
  }
  /* It has the focus as its dialog opens, so it must be in view however short the box. */
  .pinned {
    position: sticky;
    bottom: -12px;
    margin: 0 0 -12px;
    padding: 8px 0 12px;
    background: var(--paper);
  }
  .dialog-body:has(.pinned) {
    scroll-padding-bottom: 64px;
  }
  .seat {
    display: grid;
    grid-template-columns: 1fr 55%;
    align-items: center;
    gap: 8px;
  }
  /* The label is for screen readers: the choices explain themselves. */
  .seat label {
    gap: 0;
    font-size: 0;
  }
  .seat > input,
  .seat select {
    flex: auto;
    width: 100%;
    font-size: 16px;
  }
  .split {
    display: flex;
    gap: 4px;
    margin: 8px 0;
  }
  .split p {
    flex: auto;
    display: grid;
    margin: 0;
    padding: 8px 2px;
    border-radius: 8px;
    background: var(--tint);
    text-align: center;
  }
  .split b {
    font: 700 1.2em var(--serif);
    white-space: nowrap;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 0 32px;
  }
  .mistake {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .mistake button {
    flex: none;
  }
  .mistake p {
    margin: 3px 0;
  }
`;
