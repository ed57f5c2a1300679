import { isSameLayout } from './geometry.ts';
import { layouts, type LayoutName } from './layouts.ts';
import type { Layout } from './types.ts';

export const LAYOUT_NAMES = Object.keys(layouts) as LayoutName[];

export const ourLayout = (name: string): Layout | undefined =>
  Object.hasOwn(layouts, name) ? layouts[name as LayoutName] : undefined;

/** The name that links and the `layout` attribute know it by, if it is one of ours. */
export const keyOfLayout = (layout: Layout): LayoutName | undefined =>
  LAYOUT_NAMES.find((key) => isSameLayout(layouts[key], layout));
