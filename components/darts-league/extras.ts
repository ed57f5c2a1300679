import type { Extras } from './context.ts';

export const extras: Extras = {};
