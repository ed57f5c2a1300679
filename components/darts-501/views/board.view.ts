import { html, svg, type TemplateResult } from 'lit';
import { BEDS, SECTORS, WIRES, type Throw } from '../../../core/darts/board.ts';
import type { Spot } from '../../../core/darts/coach/aims.ts';

interface Board {
  label: string;
  /** Where darts landed: origin at the bull, y towards the 20. */
  marks?: readonly Spot[];
  /** SVG drawn over the beds, in mm with y downwards. */
  underlay?: unknown;
  /** Makes the board a keypad, with its narrow beds widened for a finger. */
  onThrow?(dart: Throw): void;
}

const FINGER_RADII = [15, 32, 80, 106, 144, 170];
const RINGS = BEDS.slice(2);

const at = (radius: number, sectors: number): number[] =>
  [Math.sin, Math.cos].map((along, axis) => along((sectors * Math.PI) / 10) * (axis ? -radius : radius));

const bed = (inner: number, outer: number, index: number): string =>
  `M${at(inner, index - 0.5)}A${inner} ${inner} 0 0 1 ${at(inner, index + 0.5)}` +
  `L${at(outer, index + 0.5)}A${outer} ${outer} 0 0 0 ${at(outer, index - 0.5)}Z`;

export function boardView({ label, marks = [], underlay, onThrow }: Board): TemplateResult {
  const [innerBull, ...radii] = onThrow ? FINGER_RADII : WIRES;
  const hit = (event: Event): void =>
    onThrow?.(((event.target as SVGElement).dataset.dart ?? 'miss') as Throw);
  return html`<svg class="dartboard" viewBox="-205 -205 410 410" role="img" aria-label=${label} @click=${hit}>
    <circle r="204" />
    ${SECTORS.map((number, index) => {
      const [x, y] = at(187, index);
      return svg`${RINGS.map(
        (ring, step) =>
          svg`<path class="bed-${(index % 2) + (step % 2) * 2}" data-dart=${ring + number} d=${bed(radii[step], radii[step + 1], index)} />`,
      )}<text x=${x} y=${y + 7}>${number}</text>`;
    })}
    <circle class="bed-3" data-dart="SB" r=${radii[0]} />
    <circle class="bed-2" data-dart="DB" r=${innerBull} />
    ${underlay} ${marks.map(({ xMm, yMm }) => svg`<circle class="mark" cx=${xMm} cy=${-yMm} r="6" />`)}
  </svg>`;
}
