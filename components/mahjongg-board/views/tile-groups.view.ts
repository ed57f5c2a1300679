import { html, type TemplateResult } from 'lit';
import type { Face } from '../../../core/mahjongg/types.ts';
import type { TileSet } from '../art/tile-sets.ts';
import type { Translator } from '../messages/index.ts';
import { faceName } from '../names.ts';
import { faceView } from './face.view.ts';

/** Tiles side by side in groups, outside the board. */
export const tileGroupsView = (t: Translator, set: TileSet, groups: Face[][]): TemplateResult =>
  html`<ol class="tiles">
    ${groups.map(
      (faces) =>
        html`<li>
          ${faces.map(
            (face) =>
              html`<span
                class="tile"
                role="img"
                aria-label=${faceName(t, set, face)}
                title=${faceName(t, set, face)}
                >${faceView(t, set, face)}</span
              >`,
          )}
        </li>`,
    )}
  </ol>`;
