import { fromPlans } from './plan.ts';

// Numbered deals depend on these shapes: add a layout rather than change one. The notation is told in plan.ts.
export const UPRIGHT = {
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
  heart: fromPlans(
    'Heart',
    `.2 2  . .2 2
     2 3 2 . 2 3 2
     2 3 4 3 4 3 2
     1 2 3 3 3 2 1
     .1 2 3 3 2 1
     . .1 2 2 1
     . . .2 2`,
  ),
  rocket: fromPlans(
    'Rocket',
    `. . . 2
     . . .3 3
     . . 2 3 2
     . . 3 . 3
     . . 3 4 3
     . 2 3 3 3 2
     2 2 3 3 3 2 2
     2 . 2 2 2 . 2
     . . . 1`,
  ),
  owl: fromPlans(
    'Owl',
    `. 2 . . . 2
     .2 3 2 2 3 2
     2 . 3 1 3 . 2
     .1 2 3 3 2 1
     .1 2 2 2 2 1
     .1 3 3 3 3 1
     . 1 2 2 2 1
     . . 2 . 2
     1 1 1 1 1 1 1`,
  ),
  cactus: fromPlans(
    'Cactus',
    `. . .2 2
     . . 2 3 2
     2 . 2 3 2
     2 . 2 3 2 . 3
     2 2 2 3 2 . 2
     . . 2 3 2 2 2
     . . 2 3 2
     . 3 3 3 3 3
     . . 2 2 2`,
  ),
  anchor: fromPlans(
    'Anchor',
    `. . 3 3 3
     . . 3 . 3
     . . 3 3 3
     . . . 3
     . 2 3 4 3 2
     . . . 3
     3 . . 3 . . 3
     3 2 . 3 . 2 3
     . 2 3 4 3 2`,
  ),
  hourglass: fromPlans(
    'Hourglass',
    `3 3 3 3 3 3
     .1 2 2 2 1
     . 1 3 3 1
     . .2 3 2
     . . 4 4
     . .1  .1
     .1  .1  .1
     1 2 3 3 2 1
     3 3 3 3 3 3`,
  ),
  key: fromPlans(
    'Key',
    `. 3 3 3 3
     3 3 . . 3 3
     3 3 . . 3 3
     . 3 4 4 3
     . . 3 3
     . . 3 2
     . . 3 2 3 3
     . . 3 2
     . . 3 2 3 3`,
  ),
  goblet: fromPlans(
    'Goblet',
    `2 2 2 2 2 2
     2 3 4 4 3 2
     2 3 4 4 3 2
     .1 2 2 2 1
     . .2 2 2
     . . .2
     . . .3
     . .2 3 2
     .2 2 2 2 2`,
  ),
  mushroom: fromPlans(
    'Mushroom',
    `. . 2 2 2
     . 2 3 1 3 2
     1 2 4 2 4 2 1
     2 3 1 3 1 3 2
     2 2 2 2 2 2 2
     . . .2 2
     . . .3 3
     . . .3 3
     . .1 2 2 1`,
  ),
  fir: fromPlans(
    'Fir',
    `. . . 3
     . . .2 2
     . . 2 3 2
     . .1 2 2 1
     . . 2 3 2
     . 1 2 3 2 1
     .1 2 3 3 2 1
     1 2 2 3 2 2 1
     . . . 3`,
  ),
  bell: fromPlans(
    'Bell',
    `. . .3 3
     . .2 2 2 2
     . 2 3 3 3 2
     . 2 3 4 3 2
     . 1 2 3 2 1
     .1 2 2 2 2 1
     2 2 2 2 2 2 2
     . . .3 3`,
  ),
};
