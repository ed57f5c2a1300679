import { css } from 'lit';

export const screenStyles = css`
  :host {
    height: 640px;
  }
  .frame {
    height: 100%;
    container: screen / size;
  }
  .notice {
    padding: 12px;
    font-size: 16px;
  }
  header,
  .night {
    font-size: max(15px, min(1.45cqw, 2.6cqh));
  }
  header {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: space-between;
    padding: 0.6em 0.8em;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.5em;
  }
  .on-air {
    flex: none;
    color: var(--accent);
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .on-air::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.4em;
    border-radius: 50%;
    background: currentColor;
  }
  .night {
    flex: 1;
    min-height: 0;
    padding: 0 0.8em 0.8em;
    overflow: auto;
  }
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 0.6em;
  }
  .no-boards {
    grid-area: 1 / 1 / -1 / -1;
    place-self: center;
    color: var(--soft);
    text-align: center;
  }
  .standings {
    container-type: inline-size;
  }
  .tonight {
    font-size: 1.15em;
  }
  @container screen (width >= 900px) and (height >= 480px) and (aspect-ratio > 1) {
    .night {
      display: grid;
      grid-template: minmax(0, 1fr) / 3fr minmax(0, 2fr);
      gap: 1.2em;
    }
    .boards {
      grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    }
    .standings {
      overflow: auto;
    }
    .standings .bracket {
      grid-auto-columns: minmax(0, 1fr);
      font-size: 0.85em;
    }
    .standings > :first-child {
      margin-top: 0;
    }
  }
  .maximum {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    background: radial-gradient(#7d1d14f5, #1a0503f5 75%);
    color: #fff6df;
    font: 700 7cqmin/1.1 var(--serif);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .maximum b {
    color: #f6c760;
    font: 900 44cqmin/1 var(--taproom-font, system-ui, sans-serif);
  }
  .maximum small {
    color: inherit;
    font-size: 0.55em;
  }
  @media (prefers-reduced-motion: no-preference) {
    .maximum b {
      animation: land 0.6s cubic-bezier(0.2, 1.6, 0.4, 1);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 0.2;
    }
  }
`;
