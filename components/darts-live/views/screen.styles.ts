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
    padding: 0.75em;
    font-size: max(16px, min(1.35cqw, 2.6cqh));
  }
  header,
  .night {
    font-size: max(15px, min(1.35cqw, 2.6cqh));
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
  nav {
    display: flex;
    gap: 8px;
    padding: 0 12px 8px;
  }
  nav button {
    flex: 1;
    min-height: 44px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--tint);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  .night {
    position: relative;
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
  .stale .boards {
    filter: grayscale(1);
  }
  .no-boards {
    margin: 0;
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
    nav {
      display: none;
    }
    .night {
      display: grid;
      grid-template: minmax(0, 1fr) / 3fr minmax(0, 2fr);
      gap: 1.2em;
    }
    .night.quiet {
      grid-template: auto minmax(0, 1fr) / minmax(0, 46em);
      gap: 0.5em;
      justify-content: center;
    }
    .boards {
      --gap: 0.5em;
      grid: auto-flow calc((100% + var(--gap)) / var(--rows) - var(--gap)) / repeat(
          var(--columns),
          minmax(0, 1fr)
        );
      gap: var(--gap);
      overflow: auto;
      scroll-snap-type: y mandatory;
    }
    .boards > * {
      scroll-snap-align: start;
    }
    .standings {
      overflow: auto;
    }
    .boards + .standings .nights {
      display: none;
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
    padding: 4cqmin;
    pointer-events: none;
    background: radial-gradient(#7d1d14f5, #1a0503f5 75%);
    color: #fff6df;
    font: 700 7cqmin/1.1 var(--serif);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .maximum b {
    color: #f6c760;
    font: 900 40cqmin/1 var(--taproom-font, system-ui, sans-serif);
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
