import { css } from 'lit';

export const formStyles = css`
  .form {
    container-type: inline-size;
  }
  .form > p {
    margin: 0 0 8px;
  }
  .field label,
  .field.is-days {
    overflow-wrap: break-word;
  }
  .field > small {
    display: block;
    margin-bottom: 4px;
  }
  .field :is(input, select, textarea) {
    background: var(--raised, var(--tint));
    scroll-margin-bottom: 120px;
  }
  .field ::placeholder {
    color: var(--soft);
    font-style: italic;
  }
  .is-number label > input {
    flex-basis: 5em;
    text-align: right;
  }
  .is-lines label {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
    margin: 8px 0 4px;
  }
  .field textarea {
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    color: inherit;
    font: inherit;
    resize: vertical;
  }
  .is-days {
    display: grid;
    grid-template-columns: 1fr 55%;
    align-items: baseline;
    margin-top: 2px;
  }
  .is-days div {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }
  .is-days small {
    grid-column: span 2;
  }
  /* Half a phone's width would cut a title or a choice short. */
  @container (width < 380px) {
    .is-text label {
      display: grid;
      grid-template-columns: 100%;
      gap: 2px;
      margin: 6px 0 2px;
    }
    .is-text label > * {
      width: 100%;
    }
  }
  .form-foot {
    position: sticky;
    bottom: -12px;
    display: flow-root;
    background: var(--paper);
  }
  .answers {
    position: sticky;
    bottom: -12px;
    margin: 0 0 -12px;
    padding: 8px 0 12px;
    background: var(--paper);
  }
  .menu {
    display: grid;
    gap: 6px;
    margin-top: 8px;
  }
  .menu button {
    text-align: left;
  }
  .setup {
    max-width: 600px;
    margin: 0 auto;
  }
  .setup h3 {
    margin-top: 1.4em;
    border-bottom: 2px solid var(--ink);
  }
  .setup .form-foot {
    bottom: 0;
  }
`;
