/** Long work that yields often, so that it can be paused. It may yield its progress, from 0 to 1. */
export type Pausable<Result> = Generator<number | void, Result, void>;

export function runToEnd<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
