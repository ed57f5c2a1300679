import { css } from 'lit';

export const sentCardStyles = css`
  .sent-card {
    width: 100%;
    margin: 8px 0;
    border-collapse: collapse;
  }
  .sent-card :is(th, td) {
    padding: 4px;
    border-bottom: 1px solid var(--line);
    text-align: left;
    white-space: normal;
  }
  .sent-card tr > :nth-child(2) {
    text-align: right;
  }
  .sent-card tr > :nth-child(3) {
    text-align: center;
    white-space: nowrap;
  }
  .sent-card .won {
    font-weight: 700;
  }
`;
