import { html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Layout } from '../../../core/mahjongg/types.ts';
import { fitBoard } from '../fit.ts';

/** A layout in miniature, one path a level. */
export const previewView = ({ slots }: Layout): unknown =>
  guard([slots], () => {
    const { tiles, width, height, tileWidth, tileHeight } = fitBoard(slots, Infinity, Infinity, false);
    const levels = new Map<number, string>();
    for (const [tile, { left, top }] of tiles.entries()) {
      const level = slots[tile][2];
      levels.set(
        level,
        `${levels.get(level) ?? ''}M${left} ${top}h${tileWidth}v${tileHeight}h-${tileWidth}z`,
      );
    }
    return html`<svg class="preview" viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${[...levels.values()].map((path, level) => svg`<path d=${path} fill="hsl(40 62% ${Math.min(98, 62 + level * 9)}%)" />`)}
    </svg>`;
  });
