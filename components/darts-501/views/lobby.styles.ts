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
    grid-template-columns: 5.5em minmax(0, 1fr);
    align-items: center;
    margin-bottom: 3px;
    border-radius: 8px;
    font-size: 0.85em;
    line-height: 1.1;
  }
  .options span {
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .options small {
    display: block;
    color: var(--dim);
  }
  .options div {
    display: flex;
    gap: 2px;
  }
  .options div:has(:nth-child(7)) {
    flex-wrap: wrap;
  }
  .options button {
    flex: auto;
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
    .set-up section:nth-child(2) {
      grid-area: 1 / 2 / 3;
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
    height: max(44px, 3em);
    padding: 0 0.4em;
    overflow: hidden;
    line-height: 1.1;
    text-align: left;
    text-overflow: ellipsis;
  }
  .slate .add {
    border-style: dashed;
    background: none;
    font-weight: 400;
    line-height: 1;
    white-space: normal;
  }
  .set-up .row {
    font-size: 0.85em;
  }
  .people i {
    margin-right: 0.3em;
    font-weight: 400;
  }

  .reminder {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    font-size: 0.85em;
  }
  .reminder button {
    flex: none;
  }
`;
