import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { usualChart, type Chart } from '../../../core/darts/coach/usual-aim.ts';
import type { Out } from '../../../core/darts/format.ts';
import type { Pausable } from '../../../core/pausable.ts';
import { Background } from '../../shared/background.ts';
import { serveJobs, type Reply } from '../../shared/job-server.ts';
import createTasks, { type CoachTasks } from './coach.worker.ts';

type Answer<Name extends keyof CoachTasks> =
  ReturnType<CoachTasks[Name]> extends Pausable<infer Result> ? Result : never;

const CHART_SLICE_MS = 6;

/** Lets views ask for slow figures as they draw: each is `undefined` at first, and the host is updated when it comes. */
export class Analyst implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly background: Background<CoachTasks>;
  /** The latest question on each subject. */
  readonly #asked = new Map<string, { question: string; answer?: unknown }>();
  readonly #charts: Partial<Record<Out, Chart>> = {};
  #chartServer?: ReturnType<typeof serveJobs>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.background = new Background(host, createTasks);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#chartServer?.terminate();
    this.#chartServer = undefined;
  }

  ask<Name extends keyof CoachTasks>(
    name: Name,
    subject: string,
    ...args: Parameters<CoachTasks[Name]>
  ): Answer<Name> | undefined {
    const lane = name + subject;
    const question = JSON.stringify(args);
    if (this.#asked.get(lane)?.question !== question) {
      this.#asked.set(lane, { question });
      void this.background.run(name, args, { lane }).then((answer) => {
        this.#asked.set(lane, { question, answer });
        this.#host.requestUpdate();
      });
    }
    return this.#asked.get(lane)!.answer as Answer<Name> | undefined;
  }

  /** Worked out here, in slices, so that the script need not carry the checkout rules a second time for the worker. */
  chart(out: Out): Chart | undefined {
    if (!this.#charts[out] && !this.#chartServer) {
      const receive = ({ result }: Reply): void => {
        this.#charts[out] = result as Chart;
        this.#chartServer = undefined;
        this.#host.requestUpdate();
      };
      this.#chartServer = serveJobs({ usualChart }, receive, CHART_SLICE_MS);
      this.#chartServer.postMessage({ id: 0, name: 'usualChart', args: [out] });
    }
    return this.#charts[out];
  }
}
