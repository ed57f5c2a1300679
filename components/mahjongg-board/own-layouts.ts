// Layouts from files, the player's or the page's. They are kept, so that the picker can offer them again.
import { faultOf, MAX_TILES, type LayoutFault } from '../../core/mahjongg/layout-faults.ts';
import { readLayouts } from '../../core/mahjongg/layout-files.ts';
import type { Layout } from '../../core/mahjongg/types.ts';
import type { MahjonggBoard } from './mahjongg-board.ts';
import type { Translator } from './messages/index.ts';

const PREFIX = 'mahjongg/layouts/';
const VERSION = 1;

function explain(t: Translator, fault: LayoutFault): string {
  const { name } = fault;
  switch (fault.cause) {
    case 'format':
      return t('notALayout', { name });
    case 'damaged':
      return t('damaged', { name });
    case 'empty':
      return t('noTiles', { name });
    case 'too-big':
      return t('tooBig', { name, count: MAX_TILES });
    case 'odd':
      return t('odd', { name, count: fault.tiles });
    case 'overlap': {
      const [x, y, z] = fault.slot;
      return t('overlap', { name, x: Math.floor(x / 2) + 1, y: Math.floor(y / 2) + 1, z: z + 1 });
    }
  }
}

/** Keeps and gives those layouts of a file that can be played, and shows what is wrong with any other. */
export async function addLayouts(host: MahjonggBoard, file: Blob, fileName: string): Promise<Layout[]> {
  const found = readLayouts(new Uint8Array(await file.arrayBuffer()), fileName);
  const kept: Layout[] = [];
  host.showProblem('file', 'cause' in found ? explain(host.t, found) : undefined);
  for (const layout of 'cause' in found ? [] : found)
    if (await host.dealer.canClear(layout)) {
      kept.push(layout);
      await host.store.set(PREFIX + layout.name, { version: VERSION, ...layout });
    }
  return kept;
}

export const forgetLayout = (host: MahjonggBoard, { name }: Layout): Promise<void> =>
  host.store.set(PREFIX + name, undefined);

export async function ownLayouts(host: MahjonggBoard): Promise<Layout[]> {
  const layouts: Layout[] = [];
  for (const [key, stored] of await host.store.entries(PREFIX))
    try {
      const { version, name, slots } = stored as Layout & { version: number };
      if (version !== VERSION || faultOf({ name, slots })) throw new RangeError(key);
      layouts.push({ name, slots });
    } catch {
      await host.setAside(key, stored);
    }
  return layouts;
}
