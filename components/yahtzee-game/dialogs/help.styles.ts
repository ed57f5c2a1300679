import { css } from 'lit';

export const helpStyles = css`
  .explained {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .explained > span b {
    display: inline-block;
    min-width: 1.4em;
  }
  .explained p {
    width: 100%;
    font-size: 0.9em;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
`;
