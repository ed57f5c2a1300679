import { css } from 'lit';

export const dailyStyles = css`
  .link input {
    flex: 1;
  }
`;
