import { UPRIGHT } from './layouts/upright.ts';
import { WIDE } from './layouts/wide.ts';
import type { Layout } from './types.ts';

export type LayoutName = keyof typeof WIDE | keyof typeof UPRIGHT;

/** The Turtle and the other wide ones, then those made for an upright phone. */
export const layouts: Readonly<Record<LayoutName, Layout>> = { ...WIDE, ...UPRIGHT };
