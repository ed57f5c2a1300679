import { html, svg, type TemplateResult } from 'lit';
import { FIRST_FLOWER, FIRST_SEASON } from '../../../core/mahjongg/tiles.ts';
import type { Face } from '../../../core/mahjongg/types.ts';
import { FLOWER_EMBLEM, SEASON_EMBLEM } from '../art/bonus.ts';
import { FIRST_WIND } from '../art/faces.ts';
import type { Paint } from '../art/sketch.ts';
import { tileArt, type TileSet } from '../art/tile-sets.ts';
import type { Translator } from '../messages/index.ts';

// Text is placed and sized directly: a transform on every tile's index makes each frame dearer.
const textView = (text: unknown, paint: Paint, x: number, y: number, size: number): TemplateResult =>
  svg`<text fill="var(--${paint})" x=${x} y=${y} font-size=${size}>${text}</text>`;

/** Above the picture on an upright tile, and beside it on one that lies on its side. */
function indexView(face: Face, sign: unknown, paint: Paint, turned: boolean): TemplateResult {
  const [x, y, scale] = turned ? [-24, 22, 1.3] : [4, -14, 0.9];
  return face < FIRST_SEASON
    ? textView(sign, paint, x, y + 12 * scale, 34 * scale)
    : svg`<path fill="var(--${paint})" transform="translate(${x} ${y})scale(${scale})" d=${face < FIRST_FLOWER ? SEASON_EMBLEM : FLOWER_EMBLEM} />`;
}

export function faceView(t: Translator, set: TileSet, face: Face, turned = false): TemplateResult {
  const { picture, indexInk, legend } = tileArt(set, face);
  const sign = face < FIRST_WIND ? (face % 9) + 1 : t('initials')[face - FIRST_WIND];
  const box = !indexInk ? '-11 -12 122 144' : turned ? '-49 -6 156 132' : '-15 -32 130 162';
  return html`<svg viewBox=${box} aria-hidden="true">
    ${picture.map(([paint, path]) => svg`<path fill="var(--${paint})" d=${path} />`)}
    ${indexInk ? indexView(face, sign, indexInk, turned) : legend && textView(sign, legend.paint, 50, legend.baseline, legend.size)}
  </svg>`;
}
