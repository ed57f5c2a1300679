import { css } from 'lit';

/** In the desk's own script, as an element's styles are fixed when it is defined. */
export const previewStyles = css`
  .import {
    overflow-wrap: anywhere;
  }
  .import ul {
    margin: 4px 0;
    padding-left: 20px;
  }
  .import summary {
    padding: 12px 0;
    cursor: pointer;
    font-weight: 600;
  }
`;
