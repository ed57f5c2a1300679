import { css } from 'lit';

export const editorStyles = css`
  .backdrop {
    container-type: size;
  }
  .dialog:has(.editor) {
    width: 100%;
    height: 100%;
    .dialog-body {
      flex: 1;
      padding: 0 8px 4px;
    }
  }
  .editor {
    display: grid;
    grid-template: minmax(200px, 1fr) auto / minmax(0, 1fr);
    gap: 4px 12px;
    height: 100%;
    font-size: 14px;
  }
  @container (aspect-ratio > 1.15) {
    .editor {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 280px;
    }
  }
  .sheet {
    --focus: var(--gold);
    position: relative;
    border-radius: 8px;
    background: var(--cloth);
    -webkit-user-select: none;
    user-select: none;
  }
  .sheet svg {
    position: absolute;
    inset: 6px;
    width: calc(100% - 12px);
    height: calc(100% - 12px);
    fill: none;
    stroke: var(--edge);
    stroke-width: 0.6;
    cursor: crosshair;
    touch-action: none;
  }
  .grid {
    stroke: #fff4;
  }
  .axes {
    stroke: var(--gold);
    stroke-dasharray: 3;
  }
  .below {
    fill: var(--side);
  }
  .level {
    fill: var(--ivory);
  }
  .above {
    stroke-dasharray: 1.5;
  }
  .cursor {
    stroke: none;
    stroke-width: 2;
  }
  .sheet:focus-visible .cursor {
    stroke: var(--cursor);
  }
  .tools .row {
    align-items: center;
    gap: 4px;
    margin: 4px 0;
    text-align: center;
  }
  .tools button {
    padding: 0 6px;
  }
  .tools input {
    width: 8em;
    font-size: 16px;
  }
  .verdict {
    margin: 2px 0;
    font-weight: 600;
  }
  @media (pointer: coarse) {
    .for-keys {
      display: none;
    }
  }
`;
