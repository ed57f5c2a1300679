import { filter, isElementNode, parse, type TNode } from 'txml/txml';
import { MAX_TILES } from '../check-layout.ts';
import type { Slot } from '../types.ts';
import type { FoundLayout, LayoutFormat } from './format.ts';

const SHAPES = ['tile', 'row', 'column', 'block'];

/** Adds the tiles within a node, which are in whole tiles with ranges inclusive. Throws at a senseless range. */
function addSlots(slots: Slot[], parent: TNode, layer: string): Slot[] {
  for (const node of parent.children.filter(isElementNode)) {
    const { x = '0', y = '0', z, left = x, right = left, top = y, bottom = top } = node.attributes;
    const level = z ?? layer;
    if (!SHAPES.includes(node.tagName)) {
      addSlots(slots, node, level);
      continue;
    }
    const [west, east, north, south] = [left, right, top, bottom].map(Number);
    if (!(west <= east && north <= south)) throw new RangeError(node.tagName);
    for (let row = north; row <= south && slots.length <= MAX_TILES; row++)
      for (let column = west; column <= east && slots.length <= MAX_TILES; column++)
        slots.push([2 * column, 2 * row, Number(level)]);
  }
  return slots;
}

// Older files mark the name for translation, as `_name`. The parser drops that underscore.
const layoutOf = (map: TNode): FoundLayout => ({
  name: map.attributes.name ?? undefined,
  slots: addSlots([], map, '0'),
});

export const gnome: LayoutFormat = {
  encoding: 'UTF-8',
  signature: /<mahjongg[\s>]/,
  read(text) {
    // The parser also takes HTML: it forgives a missing end, and never returns from an unclosed script or style.
    if (!text.includes('</mahjongg') || /<(script|style)\b/.test(text)) return null;
    try {
      return filter(parse(text, { decodeEntities: true }), ({ tagName }) => tagName === 'map').map(layoutOf);
    } catch {
      return null;
    }
  },
};
