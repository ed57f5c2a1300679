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
