import { css } from 'lit';

/** The colours of the table, the tiles and their inks, in each theme. */
export const paletteStyles = css`
  .frame {
    --cloth: var(--taproom-table, light-dark(#256a70, #14323c));
    --weave: radial-gradient(at 40% 30%, #fff2, #0000 55%, #0005);
    --chalk: #fff;
    --ivory: var(--taproom-tile, light-dark(#fffcf0, #f8f0dc));
    --aged: #e2d1aa;
    --side: #c9b68c;
    --back: var(--taproom-tile-back, #a8641f);
    --edge: #7a6640;
    --shadow: #1a0e0070;
    --dimmed: #7d8a8c;
    --rim: #4b2814;
    --chosen: #ffd95c;
    --hint: #0060df;
    --hinted: #bfe3ff;
    --warning: #e0261a;
    --cursor: #b0a;
    --black: #1c1d2b;
    --red: #b81f1a;
    --green: #11693a;
    --blue: #1c4694;
    --gold: #e9a825;
    --plum: #8e2074;
    --blush: #f9cdd6;
    --night: #1d5670;
    --brown: #8a5526;
    --grey: #8d949e;
    --orange: #ee7b1c;
    --sky: #6bb7ea;
    --leaf: #5aad3c;
    --warned: #ffd3cc;
  }
  /* The other themes are their cloth. */
  .frame:not([data-theme='contrast'], [data-theme='ega'], [data-theme='hercules']) {
    [data-cloth='baize'] {
      --cloth: light-dark(#23703f, #123d24);
    }
    [data-cloth='claret'] {
      --cloth: light-dark(#7d2533, #45141d);
    }
    [data-cloth='midnight'] {
      --cloth: light-dark(#283f7d, #141e42);
    }
    [data-cloth='oak'] {
      --cloth: light-dark(#6b4424, #3d2614);
      --weave:
        repeating-linear-gradient(#0000 0 61px, #0005 61px 63px),
        repeating-linear-gradient(1deg, #fff1, #0002 9px, #fff1 23px);
    }
    [data-cloth='slate'] {
      --cloth: light-dark(#4b535c, #22272c);
    }
  }
  [data-theme='contrast'],
  [data-theme='ega'],
  [data-theme='hercules'] {
    color-scheme: dark;
    --paper: #000;
    --ink: #fff;
    --accent: #ff5;
    --cloth: #000;
    --weave: none;
    --ivory: #fff;
    --aged: #fff;
    --side: #aaa;
    --back: #555;
    --edge: #000;
    --shadow: #000;
    --dimmed: #333;
    --rim: var(--line);
    --chosen: #ff5;
    --black: #000;
    --red: #a00;
    --blue: #00a;
    --night: #00a;
    --plum: #a0a;
  }
  [data-theme='contrast'] {
    --green: #005a1e;
    --gold: #f90;
    --line: #fff;
  }
  [data-theme='ega'],
  [data-theme='hercules'] {
    --taproom-radius: 0;
    --corner: 0;
    --blur: 0;
    --serif: monospace;
    font-family: ui-monospace, monospace;
    shape-rendering: crispEdges;
  }
  [data-theme='ega'] {
    --paper: #00a;
    --soft: #5ff;
    --cloth: #0aa;
    --chalk: #000;
    --back: #a50;
    --shadow: #0005;
    --hint: #00a;
    --hinted: #5ff;
    --warning: #f55;
    --green: #0a0;
    --gold: #f55;
    --rim: #a50;
    --blush: #ff5;
  }
  /* One amber phosphor. */
  [data-theme='hercules'] {
    --ink: #ffb000;
    --accent: var(--ink);
    --chalk: var(--ink);
    --ivory: var(--ink);
    --aged: var(--ink);
    --side: #000;
    --shadow: #0006;
    --back: #a06e00;
    --chosen: #ffe9b0;
    --hint: #000;
    --hinted: var(--chosen);
    --warning: #000;
    --cursor: #000;
    --red: #000;
    --green: #000;
    --blue: #000;
    --night: #000;
    --plum: #000;
    --gold: #a06e00;
    --dimmed: #000;
    --blush: #ffd470;
    --brown: #4a3300;
    --grey: #a06e00;
    --orange: #7a5400;
    --sky: #ffe9b0;
    --leaf: #7a5400;
    --warned: var(--chosen);
  }
`;
