import { css } from 'lit';

export const reviewStyles = css`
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
  .moment {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .moment button {
    flex: none;
  }
  .moment p {
    display: flex;
    align-items: baseline;
    gap: 6px;
    margin: 3px 0;
  }
  .moment p small {
    flex: none;
    min-width: 4.6em;
  }
  .race {
    margin-bottom: 8px;
    padding-bottom: 8px;
    border-bottom: 3px double var(--line);
  }
  .line-3 {
    stroke: light-dark(#1f5fa8, #8ab8f0);
    stroke-dasharray: 9 4 0 4;
  }
  .line-4 {
    stroke: light-dark(#1c7a45, #7fd6a2);
    stroke-dasharray: 2 4;
  }
  .line-5 {
    stroke: var(--soft);
    stroke-width: 1;
  }
`;
