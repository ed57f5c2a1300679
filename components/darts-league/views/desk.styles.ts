import { css } from 'lit';

/** The frame: on a phone the tabs are above the page and scroll away with it; with room, they stand beside it. */
export const deskStyles = css`
  .desk {
    --green: #14261f;
    --cream: #f3ecdc;
    --brass: #efb95a;
    --raised: light-dark(
      color-mix(in srgb, #fff 60%, var(--paper)),
      color-mix(in srgb, #fff 4%, var(--paper))
    );
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .scroller,
  .desk > .page {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    scroll-padding-block: 48px 96px;
  }
  .page:focus-visible {
    outline: 0;
  }
  .sheet {
    max-width: 1240px;
    margin: 0 auto;
    padding: 12px;
    container-type: inline-size;
  }
  .side {
    --focus: var(--brass);
    background: var(--green);
    color: var(--cream);
  }
  .side h2 {
    padding: 10px 12px 4px;
    font-size: 1.1em;
    overflow-wrap: anywhere;
  }
  nav {
    display: flex;
    overflow-x: auto;
  }
  nav button {
    display: grid;
    flex: 1 0 auto;
    justify-items: center;
    padding: 6px 2px 4px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    font-size: 11px;
    font-weight: 500;
  }
  nav button:hover {
    background: #fff1;
  }
  nav [aria-current='page'] {
    border-color: var(--brass);
    color: var(--brass);
    font-weight: 700;
  }
  .last-change {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 4px 8px 4px 12px;
    border-top: 1px solid var(--line);
    background: var(--tint);
    font-size: 14px;
  }
  .last-change span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container (width >= 560px) {
    .sheet {
      padding: 20px 28px;
    }
    nav button {
      font-size: 14px;
    }
  }
  @container (width >= 960px) {
    .scroller {
      display: flex;
      overflow: hidden;
    }
    .scroller > .page {
      position: relative;
      flex: 1;
      overflow-y: auto;
      scroll-padding-block: 48px 96px;
    }
    .side {
      width: 220px;
      overflow-y: auto;
    }
    .side h2 {
      padding: 24px 20px 16px;
      font-size: 1.35em;
    }
    nav {
      flex-direction: column;
    }
    nav button {
      display: flex;
      gap: 12px;
      align-items: center;
      padding: 0 16px;
      border-bottom: 0;
      border-left: 4px solid transparent;
      font-size: 16px;
    }
    nav [aria-current='page'] {
      border-color: var(--brass);
      background: #fff1;
    }
  }
`;
