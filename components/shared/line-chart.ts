import { css, html, svg, type TemplateResult } from 'lit';
import { formatNumber } from './translate.ts';

const WIDTH = 320;
const HEIGHT = 130;
const LEFT = 32;
const EDGE = 8;

/** Lines over a shared axis. They differ by dash, not only by colour, and a key names them. */
export function lineChart(
  locale: string,
  title: string,
  lines: readonly { name: string; values: readonly number[] }[],
): TemplateResult {
  const all = lines.flatMap((line) => line.values);
  const high = Math.ceil(Math.max(...all) / 10) * 10 || 10;
  // A flat line gets its room below, so that a share of 100% has no 110 above it.
  const low = Math.min(Math.floor(Math.min(...all) / 10) * 10, high - 10);
  const y = (value: number): number => HEIGHT - EDGE - ((value - low) / (high - low)) * (HEIGHT - 2 * EDGE);
  const path = (values: readonly number[]): string =>
    values
      .map((value, index) => [LEFT + (index * (WIDTH - LEFT - EDGE)) / (values.length - 1 || 1), y(value)])
      .join('L');
  const summary = lines.map(
    ({ name, values }) =>
      `${name}: ${formatNumber(locale, values[0])} → ${formatNumber(locale, values.at(-1))}`,
  );
  return html`<h3>${title}</h3>
    <svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${summary.join('; ')}>
      ${[low, (low + high) / 2, high].map(
        (value) =>
          svg`<path d="M${LEFT} ${y(value)}H${WIDTH}"/><text x=${LEFT - 4} y=${y(value) + 3}>${formatNumber(locale, value)}</text>`,
      )}
      ${lines.map(({ values }, index) => svg`<path class="line line-${index}" d="M${path(values)}h0"/>`)}
    </svg>
    <small class="chart-key">
      ${lines.map(
        ({ name }, index) =>
          html`<span
            ><svg class="icon" viewBox="0 0 24 24"><path class="line line-${index}" d="M2 12H22" /></svg>
            ${name}
          </span>`,
      )}
    </small>`;
}

export const lineChartStyles = css`
  .chart {
    display: block;
    max-width: 560px;
    fill: none;
    stroke: var(--line);
  }
  .chart-key span {
    display: inline-block;
  }
  .chart-key svg {
    margin: 0 4px 0 12px;
  }
  .chart text {
    fill: var(--soft);
    stroke: none;
    font-size: 10px;
    text-anchor: end;
  }
  .line {
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .line-0 {
    stroke: var(--accent);
  }
  .line-1 {
    stroke-dasharray: 5 4;
  }
  .line-2 {
    stroke-dasharray: 0 4;
  }
`;
