import { css } from 'lit';

export const paperStyles = css`
  .papers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 0 16px;
    align-items: start;
  }
  .jobs,
  .of-one {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin: 8px 0;
  }
  .papers button {
    padding: 6px 8px;
    line-height: 1.2;
  }
  .of-one select {
    width: 100%;
  }
  label.editorial {
    flex-direction: column;
    align-items: stretch;
    gap: 4px;
  }
`;
