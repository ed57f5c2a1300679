import { fromPlans } from './plan.ts';

// Numbered deals depend on these shapes: add a layout rather than change one.
export const layouts = {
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
};

export type LayoutName = keyof typeof layouts;
