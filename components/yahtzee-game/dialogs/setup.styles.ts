import { css } from 'lit';

export const setupStyles = css`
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
`;
