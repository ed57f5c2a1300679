import { css } from 'lit';

export const extraStyles = css`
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
  .answers {
    position: sticky;
    bottom: -12px;
    margin: 0 0 -12px;
    padding: 8px 0 12px;
    background: var(--paper);
  }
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
