import { css } from 'lit';

export const tableStyles = css`
  .table {
    --baize: var(--taproom-baize, light-dark(#17603f, #11402c));
    --brass: #f2c66b;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'bar' auto 'card' 1fr 'tray' auto / minmax(0, calc(24.2em + var(--columns) * 4.8em));
    justify-content: center;
    gap: 0.4em;
    padding: 0.4em 0.5em 0.5em;
    overflow: hidden auto;
    background: var(--baize);
    box-shadow: inset 0 0 22cqmin #0008;
    font-size: clamp(13px, min(4.2cqw, 2.3cqh, 100cqw / (17 + var(--columns) * 5.2)), 26px);
    -webkit-user-select: none;
    user-select: none;
  }
  .covered {
    grid-template-rows: auto minmax(0, 1fr) auto;
  }
  .over:not(.covered) .result {
    display: none;
  }
  /* The nap of the cloth. */
  .table::before {
    content: '';
    position: absolute;
    inset: 0;
    background: repeating-conic-gradient(#0001 0 25%, #fff0 0 50%) 0 0 / 3px 3px;
  }
  .table > * {
    position: relative;
  }
  .table p {
    margin: 0;
  }
  .bar,
  .tray {
    --soft: #d5e6d8;
    --line: #fff4;
    --tint: #0003;
    --focus: #fff;
    color: #fdf7e7;
  }
  .bar {
    grid-area: bar;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 0.3em;
  }
  .seats {
    flex: 1 calc(var(--seats) * 4em);
    display: flex;
    gap: 0.2em;
    min-width: 0;
  }
  .seats button {
    flex: 1;
    min-width: 0;
    max-width: 9em;
    padding: 0.15em 0.1em;
    border-color: #0000;
    line-height: 1.15;
  }
  .seats span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 0.75em;
  }
  .seats b {
    font: 700 1.2em/1 var(--serif);
  }
  /* The card on show is underlined. Gold is for the turn, and then for the winner. */
  .seats [aria-pressed='true']:not(:only-child) {
    box-shadow: inset 0 -3px #fdf7e7;
  }
  .seats :is([aria-current='true'], .winner):not(:only-child),
  .tools [aria-pressed='true'] {
    border-color: var(--brass);
    background: #0004;
    color: var(--brass);
  }
  .tools [aria-pressed='true'] .icon {
    fill: currentColor;
  }
  .seats [aria-current='true']:not(:only-child) b::before {
    content: '► ' / '';
    font-size: 0.6em;
    vertical-align: 0.2em;
  }
  .seats .winner:not(:only-child) b::before {
    content: '★ ' / '';
    font-size: 0.7em;
  }
  .tools {
    display: flex;
    align-items: center;
  }
  .table .icon {
    width: max(22px, 1.3em);
    height: auto;
  }
  .tray {
    grid-area: tray;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }
  .status .tip {
    color: var(--brass);
    font: 0.92em/1.2 var(--taproom-font, system-ui, sans-serif);
  }
  .offer {
    margin: 0.2em;
    border-radius: 2em;
  }
  .trade-off {
    display: block;
  }
  [data-left]::after {
    content: attr(data-left);
    margin-left: 0.7em;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: #fff6;
    font: 600 0.6em var(--taproom-font, system-ui, sans-serif);
    vertical-align: 0.2em;
  }
  .status {
    min-height: max(4.1em, 44px + 1.05em);
    align-content: center;
    text-align: center;
    line-height: 1.2;
    font-size: 0.95em;
    overflow-wrap: anywhere;
  }
  .status p {
    font: 1.05em/1.25 var(--serif);
  }
  .status label {
    min-height: 0;
  }
  .hint {
    min-height: max(44px, 2.9em);
    width: 100%;
    padding: 0;
    border: 0;
    font-weight: 400;
  }
  .hint > b {
    display: block;
    color: var(--brass);
  }
  .actions {
    display: flex;
    gap: 0.4em;
  }
  .actions button {
    flex: 1;
    min-width: 0;
    min-height: max(44px, 2.8em);
    border-radius: 2em;
  }
  .actions:not(.pad) [part] {
    --focus: #241a14;
    border: 0;
    outline-offset: -6px;
    background: linear-gradient(#fff4, #0000) #e3b04d;
    box-shadow: 0 0.12em #8a6420;
    color: #241a14;
    font: 700 1.3em var(--serif);
    min-height: max(44px, 2.15em);
  }
  .pad {
    gap: 0;
  }
  .pad button {
    padding: 0 0.35em;
    border: 0;
    border-radius: 0.5em;
    background: none;
  }
  @media (hover: hover) {
    .bar :enabled:hover,
    .hint:hover {
      background: #0005;
    }
    .actions button:not([aria-disabled='true']):hover {
      filter: brightness(1.08);
    }
  }
  .runners-up {
    display: none;
  }
  progress {
    appearance: none;
    width: 100%;
    height: 0.35em;
    margin: 0.1em 0;
    border: 0;
    background: var(--line);
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
  label progress {
    flex: 0 0 40%;
  }
  .tray progress {
    --accent: var(--brass);
  }
  @container (max-height: 680px) and (max-aspect-ratio: 1.15) {
    .table {
      gap: 0.15em;
      padding-block: 0.15em 0.35em;
    }
    .tray {
      gap: 0;
    }
    .table .dice {
      width: min(100%, max(18em, 250px));
    }
  }
  @container (max-width: 699px) {
    .table {
      font-size: clamp(13px, min(4.2cqw, 2.3cqh), 26px);
    }
  }
  @container (min-aspect-ratio: 1.15) and (min-width: 520px) {
    .table {
      --shown: min(var(--columns), 2);
      grid-template: 'bar card' auto 'result card' 0 'tray card' 1fr / minmax(0, 24em) minmax(
          0,
          calc(23.2em + var(--shown) * 4.8em)
        );
      gap: 0 2.5cqw;
      padding: max(0.5em, 8cqh - 26px, 50cqh - 19em) 2.5cqw;
      font-size: clamp(12px, min(100cqw / (50 + var(--shown) * 5), 2.6cqh), 28px);
    }
    .over {
      grid-template-rows: auto minmax(0, 1fr) auto;
      row-gap: 0.5em;
    }
    .over:not(.covered) .result {
      display: flex;
    }
    @container (min-width: 960px) {
      .table {
        --shown: var(--columns);
      }
    }
    .tray {
      align-content: center;
      gap: 2.5cqh;
    }
    .status {
      font-size: 1.1em;
      min-height: 5.5em;
    }
    @container (min-height: 560px) {
      .runners-up {
        display: block;
        min-height: 10.2em;
        font-size: 0.85em;
      }
    }
  }
  @media (forced-colors: active) {
    .table [aria-pressed='true'],
    .actions:not(.pad) [part] {
      border: 3px solid Highlight;
    }
    .dice [aria-pressed='false'] {
      border-color: Canvas;
    }
    progress {
      --accent: Highlight;
      forced-color-adjust: none;
      border: 1px solid;
      background: none;
    }
  }
`;
