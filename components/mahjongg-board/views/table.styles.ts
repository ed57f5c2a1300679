import { css } from 'lit';

/** The table and the bars above and below it, as on an upright phone. */
export const tableStyles = css`
  .game {
    display: grid;
    grid-template: 'status' auto 'table' minmax(0, 1fr) 'message' auto 'commands' auto / minmax(0, 1fr);
    height: 100cqh;
  }
  .game p {
    margin: 0;
  }
  .status {
    grid-area: status;
    display: flex;
    gap: 0 12px;
    padding: 1px 10px;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  .status b,
  .status small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .status small {
    font-size: 11px;
  }
  .name {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  .name b {
    color: var(--accent);
    font-family: var(--serif);
  }
  .table {
    grid-area: table;
    position: relative;
    display: flex;
    flex-direction: column;
    background: var(--weave) var(--cloth);
    box-shadow: inset 0 0 var(--blur, 12px) var(--shadow);
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
  }
  .room {
    flex: 1;
    contain: size layout;
    margin: 1px 3px;
    touch-action: pan-x pan-y;
  }
  .zoomed {
    touch-action: none;
  }

  .rulers {
    display: none;
  }
  .message {
    grid-area: message;
    display: flex;
    gap: 6px;
    align-items: center;
    height: 32px;
    padding: 0 10px;
    background: var(--tint);
    font-size: 13px;
    line-height: 1.15;
  }
  /* A long message grows upward, so that the board never has to move for it. */
  .message p {
    flex: 1;
    align-self: end;
    align-content: center;
    z-index: 1;
    min-height: 100%;
    background: inherit;
    pointer-events: none;
  }
  .message button {
    align-self: end;
    z-index: 1;
  }
  .message .light {
    align-self: center;
    min-height: 30px;
    padding: 0 8px 0 4px;
    border-radius: 15px;
    background: var(--paper);
    font-size: 12px;
    white-space: nowrap;
  }
  .light b,
  .example b {
    display: inline-block;
    width: 20px;
    margin-right: 4px;
    border-radius: 50%;
    background: #666;
    color: #fff;
    line-height: 20px;
    text-align: center;
  }
  .off b {
    background: var(--accent);
    color: var(--paper);
  }
  .yes b {
    background: #11693a;
  }
  .no b {
    background: #b81f1a;
  }
  /* Most verdicts take a moment only, and that should not flicker. */
  .unknown {
    animation: appear 0.3s steps(1);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .commands {
    grid-area: commands;
    /* One stacking context, so that its buttons are not repainted with every move. */
    z-index: 0;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
  .command {
    position: relative;
    display: grid;
    place-content: center;
    place-items: center;
    padding: 2px 0;
    border-color: #0000;
    background: none;
    font-size: 11px;
    font-weight: 400;
    line-height: 1.1;
  }
  .command .icon {
    color: var(--accent);
  }
  .command::after {
    content: attr(data-key);
    position: absolute;
    top: calc(50% - 22px);
    left: calc(50% + 16px);
    display: none;
    color: var(--soft);
    font: 11px monospace;
  }
  @media (hover: hover) {
    .command:enabled:hover {
      background: var(--tint);
    }
  }
  .commands
    > :is(
      [data-command='redo'],
      [data-command='safeHint'],
      [data-command='newDeal'],
      [data-command='puzzles']
    ) {
    display: none;
  }
`;
