import { css } from 'lit';

export const menuStyles = css`
  .menu {
    flex-direction: column;
  }
`;
