import { css } from 'lit';

export const scoresStyles = css`
  .figures {
    font-size: 0.92em;
  }
  .figures :is(th, td) {
    padding-inline: 0.25em;
  }
  .figures small {
    display: block;
  }
  .figures td:has(button) {
    width: 44px;
    padding: 0;
  }
  .news {
    position: sticky;
    top: -4px;
    background: var(--paper);
  }
`;
