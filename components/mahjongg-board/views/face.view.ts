import { html, svg, type TemplateResult } from 'lit';
import { FIRST_FLOWER, FIRST_SEASON } from '../../../core/mahjongg/tiles.ts';
import type { Face } from '../../../core/mahjongg/types.ts';
import { FLOWER_EMBLEM, SEASON_EMBLEM } from '../art/bonus.ts';
import { artOf, FIRST_WIND } from '../art/faces.ts';
import type { Translator } from '../messages/index.ts';

/** The picture with its corner index: above it on an upright tile, and beside it on one that lies on its side. */
export function faceView(t: Translator, face: Face, turned = false): TemplateResult {
  const { picture, indexInk } = artOf(face);
  const [x, y, scale] = turned ? [-24, 22, 1.3] : [4, -14, 0.9];
  const fill = `var(--${indexInk})`;
  // Text is placed and sized directly: a transform on every tile's index makes each frame dearer.
  const index =
    face < FIRST_SEASON
      ? svg`<text fill=${fill} x=${x} y=${y + 12 * scale} font-size=${34 * scale}>${face < FIRST_WIND ? (face % 9) + 1 : t('initials')[face - FIRST_WIND]}</text>`
      : svg`<path fill=${fill} transform="translate(${x} ${y})scale(${scale})" d=${face < FIRST_FLOWER ? SEASON_EMBLEM : FLOWER_EMBLEM} />`;
  return html`<svg viewBox=${turned ? '-49 -6 156 132' : '-15 -32 130 162'} aria-hidden="true">
    ${picture.map(([ink, path]) => svg`<path fill="var(--${ink})" d=${path} />`)}${index}
  </svg>`;
}
