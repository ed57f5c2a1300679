import { css } from 'lit';

/** How the table's surroundings change with the box: a rail beside it in a wide one, more commands in a large one. */
export const sizeStyles = css`
  @container (width < 340px) {
    .commands span {
      display: none;
    }
  }
  @container (aspect-ratio > 1.15) {
    .game {
      grid-template:
        'table status' auto 'table message' minmax(0, 1fr) 'table commands' auto / minmax(0, 1fr)
        136px;
    }
    .game .message {
      flex-flow: column;
      align-items: stretch;
      height: auto;
      padding: 4px 6px;
      overflow: hidden;
    }
    .message p {
      align-self: auto;
      min-height: 0;
      overflow: hidden;
    }
    .message button,
    .message .light {
      align-self: auto;
      white-space: normal;
    }
    .message .light {
      display: flex;
      align-items: center;
      text-align: left;
    }
    .light b {
      flex: none;
    }
    .status {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 4px 0;
      padding: 4px;
      font-size: 14px;
    }
    .name {
      flex-basis: 100%;
      white-space: normal;
    }
    .commands {
      grid-template-columns: 50% 50%;
      grid-auto-rows: minmax(44px, 9cqh);
    }
  }
  @container (width >= 700px) and (height >= 580px) {
    .status {
      gap: 8px 20px;
      padding: 10px 16px;
      font-size: 20px;
    }
    .status small,
    .command {
      font-size: 12px;
    }
    .message {
      height: 44px;
      padding: 0 16px;
      font-size: 15px;
    }
    .table {
      border: 7px solid var(--rim);
      box-shadow:
        inset 0 0 0 1px var(--gold),
        inset 0 0 var(--blur, 16px) var(--shadow);
    }
    .room {
      margin: 22px 14px 14px 22px;
    }
    .rulers {
      display: block;
    }
    .commands {
      grid-template-columns: repeat(10, 10%);
      grid-auto-rows: minmax(44px, 7.5cqh);
    }
    .game .commands > .command {
      display: grid;
    }
    @media (hover: hover) {
      .command::after {
        display: grid;
      }
    }
    @container (aspect-ratio > 1.15) {
      .game {
        grid-template-columns: minmax(0, 1fr) 190px;
      }
      .game .message {
        padding: 8px 10px;
      }
      .status {
        column-gap: 2px;
        padding-inline: 10px;
      }
      .commands {
        grid-template-columns: 50% 50%;
      }
    }
  }
`;
