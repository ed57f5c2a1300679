import { css } from 'lit';

/** What the screens are made of: paper panels, chalkboards, lists and chips. */
export const pageStyles = css`
  .sheet p {
    margin: 0.4em 0;
    overflow-wrap: anywhere;
  }
  .narrow {
    max-width: 860px;
  }
  .back {
    margin: -8px 0 0 -12px;
    color: var(--soft);
  }
  .page-head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 8px;
  }
  .page-head h2 {
    font-size: clamp(1.4em, 4cqi, 2em);
    overflow-wrap: anywhere;
  }
  .page-head p {
    margin: 2px 0;
    color: var(--soft);
  }
  .page-head .row:not(:has(*)) {
    display: none;
  }
  @container (width < 480px) {
    .page-head .row {
      flex: auto;
      gap: 6px;
    }
    .page-head button {
      padding: 0 8px;
      font-size: 13px;
    }
  }
  .chips > * {
    flex: none;
  }
  .chips [aria-pressed] {
    border-radius: 22px;
    font-size: 0.9em;
  }
  .columns,
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: 0 20px;
    align-items: start;
  }
  .panels {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  }
  .panel {
    margin-bottom: 16px;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    container-type: inline-size;
  }
  /* A large league has far more than fits the window. */
  .panel,
  .sheet > .fixtures > section {
    content-visibility: auto;
    contain-intrinsic-height: auto 480px;
  }
  .panel > h3 {
    margin-top: 0;
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }
  .urgent {
    border-top: 4px solid var(--accent);
  }
  .count {
    padding: 1px 8px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--paper);
    font:
      700 0.75em system-ui,
      sans-serif;
    vertical-align: 2px;
  }
  .sheet .all-clear,
  .reminder {
    margin: 0 0 16px;
    padding: 10px 14px;
    border-radius: 10px;
    background: var(--tint);
  }
  .reminder {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    align-items: center;
    padding-block: 4px;
    border-left: 4px solid var(--accent);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .reminder > span {
    flex: 1 1 18em;
    padding-top: 4px;
  }
  .reminder.is-short > span {
    flex-basis: 8em;
    padding: 0;
  }
  .chalkboard {
    --paper: var(--taproom-slate, #1d2a26);
    --ink: #f3f0e6;
    --accent: #f2cf77;
    --soft: #bcc4bc;
    --line: #fff3;
    --tint: #fff1;
    border: 6px solid #6b4a2b;
    border-radius: 8px;
    background: var(--paper);
    color: var(--ink);
  }
  .chalkboard .nights .drawn {
    background: #4d5a55;
  }
  .sheet .link {
    min-width: 24px;
    min-height: 32px;
    padding: 0;
    border: 0;
    border-radius: 2px;
    background: none;
    text-align: left;
    text-decoration: underline var(--line) 2px;
    text-underline-offset: 3px;
    outline-offset: 1px;
    overflow-wrap: anywhere;
  }
  .sheet .link:hover {
    text-decoration-color: var(--accent);
  }
  td:has(.link) {
    padding-block: 2px;
  }
  .items {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .items li {
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 44px;
    padding: 4px 0;
  }
  .items li + li {
    border-top: 1px solid var(--line);
  }
  .items li > span {
    flex: 1 1 40%;
    overflow-wrap: anywhere;
  }
  .items li > :is(small, b) {
    text-align: right;
  }
  .items li > button {
    max-width: 50%;
    font-size: 0.9em;
  }
  .fixtures h3 {
    margin: 0.9em 0 0;
    color: var(--soft);
    font:
      600 0.85em system-ui,
      sans-serif;
  }
  .pairings li {
    position: relative;
    min-height: 44px;
    padding-right: 22px;
  }
  .panel .pairings li:last-child {
    border: 0;
  }
  .diary section + section {
    border-top: 1px solid var(--line);
  }
  .diary .fixtures {
    display: block;
  }
  .diary .fixtures h3 {
    margin: 4px 0 -6px;
  }
  /* The whole row, or the whole tie, is the button. */
  .opens {
    position: absolute;
    inset: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--soft);
    text-align: right;
  }
  .opens:hover {
    background: #8882;
  }
  .tie {
    position: relative;
    padding-right: 16px;
    background: var(--raised);
  }
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    gap: 16px;
    margin-bottom: 16px;
    padding: 16px;
    text-align: center;
  }
  .scores .footnote {
    grid-column: 1 / -1;
  }
  .scores b {
    display: block;
    color: var(--accent);
    font: 700 1.9em var(--serif);
  }
  .honours .scores {
    margin: 8px 0;
  }
  .honours .scores b {
    font-size: 1.5em;
    overflow-wrap: anywhere;
  }
  .welcome {
    max-width: 900px;
    margin: 4cqi auto 0;
  }
  .sign {
    display: flex;
    gap: 4cqi;
    align-items: center;
    padding: 4cqi;
  }
  .sign svg {
    flex: 0 0 22%;
    min-width: 0;
  }
  .sign h2 {
    font-size: clamp(1.3em, 4.5cqi, 2.6em);
  }
  .sign p {
    color: var(--soft);
    font-size: clamp(0.9em, 2cqi, 1.15em);
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
    gap: 12px;
    margin: 16px 0;
  }
  .ways div {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 10px;
    align-content: start;
    padding: clamp(12px, 2cqi, 24px);
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
  }
  .ways div:hover {
    border-color: var(--accent);
  }
  .ways .icon {
    color: var(--accent);
  }
  .ways button {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font: 700 1.15em var(--serif);
    text-align: left;
    outline-offset: 3px;
  }
  .ways button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .ways span {
    grid-column: 2;
    color: var(--soft);
    font-size: 0.9em;
  }
  @media (pointer: coarse) {
    .sheet .link {
      min-height: 40px;
    }
  }
`;
