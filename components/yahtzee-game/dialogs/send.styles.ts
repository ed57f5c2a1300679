import { css } from 'lit';

export const sendStyles = css`
  textarea {
    display: block;
    width: 100%;
    margin-top: 6px;
    padding: 6px 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.85em;
    resize: none;
  }
`;
