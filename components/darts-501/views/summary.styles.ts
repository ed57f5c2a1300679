import { css } from 'lit';

export const summaryStyles = css`
  .summary {
    --line: #fff3;
    --soft: var(--dim);
    --ink: #fff;
    --accent: var(--yellow);
    flex: 1 0 auto;
    display: grid;
    gap: 0.5em 2em;
    align-content: center;
  }
  .summary > div {
    overflow-x: auto;
  }
  .summary .question {
    gap: 0;
  }
  .final {
    color: var(--yellow);
    font-size: min(13cqw, 16cqh);
    line-height: 1.1;
    filter: url(#chalk);
  }
  .summary td,
  .summary th {
    padding: 0.25em;
    font-size: 1.15em;
    font-weight: 700;
    text-align: center;
  }
  .summary [scope='col'] {
    color: var(--yellow);
    width: 30%;
    font-family: var(--serif);
  }
  .summary [scope='row'] {
    color: var(--dim);
    font-size: 0.9em;
    font-weight: 400;
  }
  @container (aspect-ratio > 1.1) {
    .summary {
      grid-template-columns: 2fr 3fr;
    }
  }
`;
