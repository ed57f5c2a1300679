import type { ReactiveControllerHost } from 'lit';
import { Background, type ResultOf } from '../../shared/background.ts';
import type { Tasks } from '../../shared/job-server.ts';

/** Lets views ask for slow figures as they draw: each is `undefined` at first, and the host is updated when it comes. */
export class Analyst<Own extends Tasks> {
  readonly background: Background<Own>;

  readonly #host: ReactiveControllerHost;
  /** The latest question on each subject. */
  readonly #asked = new Map<string, { question: string; answer?: unknown }>();

  constructor(host: ReactiveControllerHost, createTasks: () => Own, mayUseWorker?: boolean) {
    this.#host = host;
    this.background = new Background(host, createTasks, mayUseWorker);
  }

  ask<Name extends keyof Own & string>(
    name: Name,
    subject: string,
    ...args: Parameters<Own[Name]>
  ): ResultOf<Own[Name]> | undefined {
    const lane = name + subject;
    const question = JSON.stringify(args);
    if (this.#asked.get(lane)?.question !== question) {
      this.#asked.set(lane, { question });
      void this.background.run(name, args, { lane }).then((answer) => {
        this.#asked.set(lane, { question, answer });
        this.#host.requestUpdate();
      });
    }
    return this.#asked.get(lane)!.answer as ResultOf<Own[Name]> | undefined;
  }
}
