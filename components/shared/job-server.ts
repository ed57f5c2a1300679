import type { Pausable } from '../../core/pausable.ts';

export type Tasks = Record<string, (...args: never[]) => Pausable<unknown>>;

/** Starts a job or, with no name, cancels it. */
export interface Request {
  id: number;
  name?: string;
  args?: unknown[];
}

export interface Reply {
  id: number;
  progress?: number;
  result?: unknown;
  error?: string;
}

/**
 * Gives each job a slice of time in turn, so that a long one never holds up a short one. Its text is also the
 * worker's program, so it must use nothing from outside itself.
 */
export function serveJobs(
  tasks: Tasks,
  reply: (reply: Reply) => void,
  sliceMs: number,
): { postMessage(request: Request): void; terminate(): void } {
  const jobs = new Map<number, Pausable<unknown>>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function runSlice(): void {
    timer = undefined;
    if (!jobs.size) return;
    const [[id, job]] = jobs;
    const end = performance.now() + sliceMs;
    jobs.delete(id);
    timer = setTimeout(runSlice);
    try {
      let step = job.next();
      while (!step.done && performance.now() < end) step = job.next();
      if (step.done) return reply({ id, result: step.value });
      jobs.set(id, job);
      if (step.value) reply({ id, progress: step.value });
    } catch (error) {
      reply({ id, error: String(error) });
    }
  }

  return {
    postMessage({ id, name, args }) {
      if (name) jobs.set(id, tasks[name](...(args as never[])));
      else jobs.delete(id);
      timer ??= setTimeout(runSlice);
    },
    terminate: () => clearTimeout(timer),
  };
}
