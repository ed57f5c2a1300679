import { css } from 'lit';

export const lobbyStyles = css`
  .lobby {
    display: flex;
    flex-direction: column;
    gap: 0;
    padding: 0 max(6px, 50% - 28em);
    font-size: clamp(15px, 2.6cqmin, 28px);
    scroll-padding-bottom: 10em;
  }
  .set-up {
    flex: 1 0 auto;
    display: grid;
    gap: 0 2em;
    align-content: start;
  }
  .set-up section {
    min-width: 0;
  }
  .slate .set-up h2 {
    font-size: 1.3em;
  }
  .options {
    display: grid;
    grid-template-columns: minmax(5.2em, min-content) minmax(0, 1fr);
    align-items: center;
    margin-bottom: 3px;
    border-radius: 8px;
    font-size: 0.85em;
    line-height: 1.1;
  }
  .options span {
    padding-right: 2px;
  }
  .options small {
    display: block;
    color: var(--dim);
  }
  .options div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  /* No word is cut: a row that cannot hold its options takes another line. */
  .options button {
    flex: 1 1 min-content;
    min-width: 36px;
    min-height: max(44px, 6.6cqh);
    padding: 0 1px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .options[aria-current='true'] {
    outline: 2px solid var(--focus);
  }
  .options [data-key]::after {
    content: attr(data-key) / '';
  }
  .key-hint {
    color: var(--dim);
    font-size: 0.8em;
    text-align: right;
  }
  @media (hover: none) {
    .set-up section:not(:has([aria-current='true'])) .key-hint {
      display: none;
    }
  }
  @container (aspect-ratio > 1.1) {
    .set-up {
      grid-template: auto 1fr / 1fr 2fr;
    }
    .set-up:has(.people > :nth-child(13)) {
      grid-template-columns: 1fr 1fr;
    }
    .set-up section:first-child {
      grid-row: 1 / 3;
    }
  }
  .lobby .row {
    margin: 4px 0;
  }
  fieldset {
    position: sticky;
    bottom: 0;
    min-width: 0;
    margin: 0;
    padding: 4px 0;
    border: 0;
    border-top: 2px solid #fff4;
    background: var(--slate);
    text-align: center;
  }
  .slate fieldset h2 {
    font-size: 1.3em;
  }
  .lobby .answers button {
    height: max(48px, 7cqh);
  }
  .lobby input {
    height: 2.8em;
    font-size: 1.1em;
    text-align: center;
  }
  .lobby ::placeholder {
    color: var(--dim);
  }
  .people {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7em, 1fr));
    gap: 4px;
    margin: 4px 0 8px;
  }
  .people button {
    position: relative;
    min-height: max(44px, 3em);
    padding: 0 1em 0 0.4em;
    overflow: hidden;
    line-height: 1.1;
    text-align: left;
    text-overflow: ellipsis;
  }
  .slate .add {
    border: 1px dashed var(--dim);
    background: none;
    font-weight: 400;
    line-height: 1;
    white-space: normal;
  }
  .set-up .row {
    gap: 4px;
    margin: 0 0 8px;
    font-size: 0.85em;
  }
  .slate .set-up .row button {
    padding: 0 0.5em;
    background: none;
  }
  .people i {
    position: absolute;
    top: 2px;
    right: 4px;
    font-size: max(12px, 0.7em);
    font-style: normal;
    font-weight: 400;
  }

  .reminder {
    display: flex;
    gap: 8px;
    align-items: center;
    align-self: start;
    justify-content: space-between;
    font-size: 0.85em;
  }
  .reminder button {
    flex: none;
  }
`;
