import { fromPlans } from './plan.ts';
import type { Layout } from './types.ts';

// Numbered deals depend on these shapes: add a layout rather than change one. The notation is told in plan.ts.
const ours = {
  turtle: fromPlans(
    'Turtle',
    `. 1 1 1 1 1 1 1 1 1 1 1 1
     . . . 1 2 2 2 2 2 2 1
     . . 1 1 2 3 3 3 3 2 1 1
     a 1 1 1 2 3 4 4 3 2 1 1 1 a a
     . 1 1 1 2 3 4 4 3 2 1 1 1
     . . 1 1 2 3 3 3 3 2 1 1
     . . . 1 2 2 2 2 2 2 1
     . 1 1 1 1 1 1 1 1 1 1 1 1`,
    `.
     .
     .
     . . . . . . .a`,
  ),
  koi: fromPlans(
    'Koi',
    `. . . . .2 2 2 . . . . . .2 2
     . . .1 2 2 2 2 1 . . . .2 3
     . 1 4 2 3 3 2 1 1 . . 3 2
     b 1 2 3 4 4 3 2 2 1 c 3
     . 1 2 3 4 4 3 2 2 1 . 3
     . 1 1 2 3 3 2 1 1 . . 3 2
     . . .1 2 2 2 2 1 . . . .2 3
     . . . . .2 2 . . . . . . .2 2`,
  ),
  butterfly: fromPlans(
    'Butterfly',
    `1 1 1 . . .1 . . 1 . . .1 1 1
     1 3 2 2 . . .1 1 . . .2 2 3 1
     1 2 4 3 2 1 . 3 . 1 2 3 4 2 1
     .1 2 3 3 2 1 .4 .1 2 3 3 2 1
     . . .1 1 1 1 .4 .1 1 1 1
     . .1 2 3 2 1 .3 .1 2 3 2 1
     . .1 4 2 1 . .2 . .1 2 4 1
     . . 1 2 1 . . 2 . . 1 2 1`,
  ),
  fan: fromPlans(
    'Fan',
    `. . . . 1 2 2 3 2 2 1
     . . 1 2 3 3 3 4 3 3 3 2 1
     1 2 3 3 3 2 2 2 2 2 3 3 3 2 1
     1 2 3 2 . 3 . 3 . 3 . 2 3 2 1
     . . 3 . 3 .2 .2 .2 .3 . 3
     . . . 2 2 . 2 2 2 . 2 2
     . . . . . 1 2 3 2 1
     . . . . . . . 3`,
  ),
  gate: fromPlans(
    'Gate',
    `4 c . . . . . . . . . . c 4
     . . 2 4 2 2 3 3 2 2 4 2
     . . . 4 . . 4 4 . . 4
     . . 1 4 1 1 2 2 1 1 4 1
     . . . 4 . . . . . . 4
     4 . . 4 . . . . . . 4 . . 4
     4 . . 4 . . . . . . 4 . . 4
     4 . 3 4 3 1 . . 1 3 4 3 . 4`,
  ),
  lotus: fromPlans(
    'Lotus',
    `. . . . . . . 3
     . . .3 . . . 3 3 . . . 3
     . . .2 3 . .2 5 2 . .3 2
     2 2 .2 4 2 .2 4 2 .2 4 2 .2 2
     .2 3 .2 3 2 .4 4 .2 3 2 .3 2
     . .1 2 2 2 2 .2 .2 2 2 2 1
     . . . .1 2 2 3 3 2 2 1
     . 1 1 1 . . .2 2 . . .1 1 1`,
  ),
  courtyard: fromPlans(
    'Courtyard',
    `4 3 1 1 2 2 3 3 2 2 1 1 3 4
     3 3 . . . . . . . . . . 3 3
     1 . . 3 2 1 . . 1 2 3 . . 1
     2 . . 2 . . 4 4 . . 2 . . 2
     2 . . 2 . . 4 4 . . 2 . . 2
     1 . . 3 2 1 . . 1 2 3 . . 1
     3 3 . . . . . . . . . . 3 3
     4 3 1 1 2 3 . . 3 2 1 1 3 4`,
  ),
  dartboard: fromPlans(
    'Dartboard',
    `. . . 2 2 3 2 2
     . 2 2 1 1 1 1 1 2 2
     .2 1 . 4 4 4 4 . 1 2
     3 1 .4 . . . . 4 .1 3
     3 1 4 . . 4 . . 4 1 3
     3 1 .4 . . . . 4 .1 3
     .2 1 . 4 4 4 4 . 1 2
     . 2 2 1 1 1 1 1 2 2
     . . . 2 2 3 2 2`,
  ),

  // Small and upright, for phones.
  pagoda: fromPlans(
    'Pagoda',
    `. . . 4
     . .2 3 3 2
     . . . 2
     .2 2 3 3 2 2
     . . 1 2 1
     2 2 3 4 3 2 2
     . .1 2 2 1
     . .3 . . 3
     .1 1 2 2 1 1`,
  ),
  lantern: fromPlans(
    'Lantern',
    `. . .2
     . .2 2 2
     1 2 2 2 2 1
     1 3 4 4 3 1
     1 3 4 4 3 1
     1 2 2 2 2 1
     . .2 2 2
     . . .1
     . . .1`,
  ),
  tankard: fromPlans(
    'Tankard',
    `.1 2 1
     1 2 2 2 1
     2 1 1 1 2 1 1
     2 3 3 3 2 . 2
     2 3 4 3 2 . 2
     2 3 3 3 2 1 1
     2 1 1 1 2
     2 2 2 2 2`,
  ),
  kite: fromPlans(
    'Kite',
    `. . . 2
     . . 1 3 1
     . 1 2 3 2 1
     1 2 3 4 3 2 1
     .1 1 2 2 1 1
     . .1 2 2 1
     . . .2 2
     1 . . 1
     . 2 2`,
  ),
  bonsai: fromPlans(
    'Bonsai',
    `. . .1 2 1
     . . 1 3 3 2 1
     .1 2 . 2
     1 3 2 1 3 .2 2
     . . . . 3 1 3
     . . . .3
     .2 2 2 3 2 2
     . 1 2 2 2 1`,
  ),
  pebble: fromPlans(
    'Pebble',
    `. 1 1 1
     1 2 2 2 1
     2 3 4 3 2
     1 2 2 2 1
     . 1 1 1`,
  ),
};

export type LayoutName = keyof typeof ours;

export const layouts: Readonly<Record<LayoutName, Layout>> = ours;
