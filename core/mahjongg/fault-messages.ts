// In English, for programs. The element has its own words for each cause, in each language.
import { MAX_EXTENT, MAX_TILES, type LayoutFault } from './layout-faults.ts';

type Fault = LayoutFault | { name: string; cause: 'unclearable' };

function explain(fault: Fault): string {
  switch (fault.cause) {
    case 'format':
      return 'is not a layout file. Give a KMahjongg .layout, a Kyodai .lay or a GNOME Mahjongg .map file.';
    case 'damaged':
      return 'is damaged: it is cut short, or holds a size or place that makes no sense. Get a fresh copy.';
    case 'empty':
      return 'has no tiles. It needs two at least.';
    case 'too-big':
      return `is too big. Keep it to ${MAX_TILES} tiles, within ${MAX_EXTENT / 2} tiles of the corner.`;
    case 'odd':
      return `has an odd number of tiles (${fault.tiles}), so one would be left over. Add or remove one.`;
    case 'overlap': {
      const [x, y, z] = fault.slot;
      return `has overlapping tiles on level ${z}, at x ${x}, y ${y} (in half tiles, from 0). Move or remove one.`;
    }
    case 'unclearable':
      return 'cannot be cleared: however it is played, a moment comes with only one tile free. Lower its stacks or add tiles beside them.';
  }
}

export const describeFault = (fault: Fault, fileName = fault.name): string =>
  `"${fault.name}"${fileName === fault.name ? '' : ` in ${fileName}`} ${explain(fault)}`;
