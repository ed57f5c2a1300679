import { SECTORS } from '../../core/darts/board.ts';
import { markup } from '../markup.ts';

const [BLACK, CREAM, RED, GREEN] = ['#17140f', '#eadcb8', '#c8372d', '#1f8a55'];

/** A ring of alternating beds, as a plain circle under a dashed one. */
const ring = (inner: number, outer: number, even: string, odd: string): string =>
  markup`<g fill="none" stroke-width="${outer - inner}" transform="rotate(-9)"><circle r="${(inner + outer) / 2}" stroke="${even}"/><circle r="${(inner + outer) / 2}" stroke="${odd}" pathLength="20" stroke-dasharray="1"/></g>`;

function label(number: number, index: number): string {
  const angle = (index * Math.PI) / 10;
  return `<text x="${(196 * Math.sin(angle)).toFixed(1)}" y="${(9 - 196 * Math.cos(angle)).toFixed(1)}">${number}</text>`;
}

const dart = (x: number, turn: number): string =>
  markup`<g transform="translate(${x} -103) rotate(${turn})" stroke-linecap="round"><path d="M0 0h24" stroke="#ddd" stroke-width="3"/><path d="M26 0h40" stroke="#e2b65c" stroke-width="10"/><path d="M70 0h30" stroke="#f6f0e0" stroke-width="4"/><path d="M92 0l22-17h24l-9 17 9 17h-24z" fill="#efb95a" stroke="#17140f" stroke-width="2"/></g>`;

const chalk = (score: number, y: number, struck: boolean): string =>
  `<text x="302" y="${y}"${struck ? ' opacity=".55" text-decoration="line-through"' : ''}>${score}</text>`;

/** A 180, and the chalk beside it. The beds are a little wider than life, to read at this size. */
export const dartboard = (): string =>
  markup`<g transform="translate(128 120) scale(.475)"><circle r="226" cx="5" cy="10" fill="#0005"/><circle r="224" fill="${BLACK}"/>${[
    ring(0, 170, BLACK, CREAM),
    ring(96, 110, RED, GREEN),
    ring(157, 171, RED, GREEN),
  ]}<circle r="18" fill="${GREEN}"/><circle r="8" fill="${RED}"/><g fill="${CREAM}" font-size="26" font-weight="600" text-anchor="middle">${SECTORS.map(label)}</g>${[
    dart(-9, 58),
    dart(0, 36),
    dart(9, 14),
  ]}</g><g fill="#f3ecdc" font-size="42" font-weight="700" text-anchor="middle">${[chalk(501, 78, true), chalk(321, 134, true), chalk(141, 190, false)]}</g>`;
