import { css } from 'lit';

export const lobbyStyles = css`
  .lobby {
    display: flex;
    flex-direction: column;
    gap: 0;
    padding: 0 max(8px, 50% - 22em);
    scroll-padding-bottom: 10em;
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
    font-size: 1.4em;
  }
  .lobby input {
    flex: 1 0 6em;
    height: 2.6em;
    font-size: 1.2em;
    text-align: center;
  }
  .lobby ::placeholder {
    color: var(--dim);
  }
  .people {
    flex: 1 0 auto;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 6px;
    align-content: start;
    margin: 8px 0;
  }
  .people button {
    height: max(44px, 3em);
    overflow: hidden;
    white-space: nowrap;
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
  .people ~ .row {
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
