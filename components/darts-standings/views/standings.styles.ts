import { css } from 'lit';

export const standingsStyles = css`
  .frame {
    container-type: inline-size;
    padding: 12px;
    border: 1px solid var(--line);
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .division {
    color: var(--accent);
    font-size: 1.2em;
  }
  .boards {
    display: grid;
    gap: 0 24px;
  }
  /* Two abreast and then all four, so that none is left alone on a row. */
  @container (width > 480px) {
    .boards {
      grid-template-columns: 1fr 1fr;
    }
  }
  @container (width > 1100px) {
    .boards {
      grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
    }
  }
  .boards section {
    container-type: inline-size;
  }
`;
