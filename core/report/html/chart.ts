import type { Chart, Point } from '../content/publication.ts';
import { markup, type Markup } from './markup.ts';
import type { Setting } from './setting.ts';

export function chartMarkup(
  { t }: Setting,
  { title, caption, line, trend, levels, ends }: Chart,
  isAlone: boolean,
): Markup {
  const [width, height] = isAlone ? [400, 150] : [200, 110];
  const [left, right, top, bottom] = [24, width - 4, 6, height - 18];
  const place = ([x, y]: Point): string[] =>
    [left + x * (right - left), bottom - y * (bottom - top)].map((at) => at.toFixed(1));
  const level = (label: string, index: number): Markup => {
    const [, y] = place([0, index / (levels.length - 1)]);
    return markup`<path d="M${left} ${y}H${right}"/><text x="${left - 5}" y="${y}" dy="3" text-anchor="end">${label}</text>`;
  };
  return markup`<figure><figcaption><b>${title}</b> ${caption}</figcaption>
<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${t('formOf', { name: title })}">${levels.map(level)}
<text x="${left}" y="${height - 4}">${ends[0]}</text><text x="${right}" y="${height - 4}" text-anchor="end">${ends[1]}</text>
<polyline class="trend" points="${trend.map(place).join(' ')}"/><polyline points="${line.map(place).join(' ')}"/></svg></figure>\n`;
}
