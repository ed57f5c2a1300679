import { seededRandom } from '../../../core/random.ts';
import type { Pausable } from '../../../core/pausable.ts';

export default function createTasks(): {
  draw(seed: number): Pausable<{ value: number; inWorker: boolean }>;
  forever(): Pausable<void>;
  fail(): Pausable<void>;
} {
  return {
    *draw(seed) {
      yield;
      return { value: seededRandom(seed)(), inWorker: typeof document === 'undefined' };
    },
    *forever() {
      for (;;) yield 0.5;
    },
    *fail() {
      yield;
      throw new Error('no way');
    },
  };
}
