import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Pausable } from '../../core/pausable.ts';
import { serveJobs, type Reply, type Request, type Tasks } from './job-server.ts';

export type ResultOf<Task> = Task extends (...args: never[]) => Pausable<infer Result> ? Result : never;

interface Job {
  request: Request;
  lane?: string;
  onProgress?(progress: number): void;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const WORKER_SLICE_MS = 25;
const MAIN_THREAD_SLICE_MS = 6;

/**
 * Runs the tasks of a `*.worker.ts` module in a worker, or in slices on the main thread where the page forbids
 * workers. Nothing starts before the first job. Removing the element ends the worker, and putting it back starts
 * unfinished jobs again, so a task may cache what it likes but must not rely on an earlier one having run.
 */
export class Background<Own extends Tasks> implements ReactiveController {
  readonly #createTasks: () => Own;
  readonly #mayUseWorker: boolean;
  readonly #jobs = new Map<number, Job>();
  #server?: { postMessage(request: Request): void; terminate(): void };
  #connected = false;
  #lastId = 0;

  constructor(host: ReactiveControllerHost, createTasks: () => Own, mayUseWorker = true) {
    this.#mayUseWorker = mayUseWorker;
    this.#createTasks = createTasks;
    host.addController(this);
  }

  /** A job takes the place of an unfinished one in its `lane`, whose promise is then never settled. */
  run<Name extends keyof Own & string>(
    name: Name,
    args: Parameters<Own[Name]>,
    options: Pick<Job, 'lane' | 'onProgress'> = {},
  ): Promise<ResultOf<Own[Name]>> {
    if (options.lane) this.cancel(options.lane);
    const request = { id: ++this.#lastId, name, args };
    return new Promise((resolve, reject) => {
      this.#jobs.set(request.id, { ...options, request, resolve, reject });
      this.#send(request);
    });
  }

  cancel(lane: string): void {
    for (const [id, job] of this.#jobs)
      if (job.lane === lane) {
        this.#jobs.delete(id);
        this.#server?.postMessage({ id });
      }
  }

  hostConnected(): void {
    this.#connected = true;
    for (const { request } of this.#jobs.values()) this.#send(request);
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#server?.terminate();
    this.#server = undefined;
  }

  #send(request: Request): void {
    if (this.#connected) (this.#server ??= this.#startWorker() ?? this.#serveHere()).postMessage(request);
  }

  #serveHere(): ReturnType<typeof serveJobs> {
    return serveJobs(this.#createTasks(), this.#receive, MAIN_THREAD_SLICE_MS);
  }

  #startWorker(): Worker | undefined {
    if (!this.#mayUseWorker) return undefined;
    const source = `const server=(${serveJobs})((${this.#createTasks})(),postMessage,${WORKER_SLICE_MS});onmessage=event=>server.postMessage(event.data)`;
    const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    try {
      const worker = new Worker(address);
      worker.onmessage = (event: MessageEvent<Reply>) => this.#receive(event.data);
      // Most browsers report a forbidden worker this way; some throw.
      worker.onerror = (event) => {
        event.preventDefault();
        if (this.#server !== worker) return;
        worker.terminate();
        this.#server = this.#serveHere();
        this.hostConnected();
      };
      return worker;
    } catch {
      return undefined;
    } finally {
      URL.revokeObjectURL(address);
    }
  }

  readonly #receive = ({ id, progress, result, error }: Reply): void => {
    const job = this.#jobs.get(id);
    if (progress !== undefined) return job?.onProgress?.(progress);
    this.#jobs.delete(id);
    if (error) job?.reject(new Error(error));
    else job?.resolve(result);
  };
}
