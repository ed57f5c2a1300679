export class Stopwatch {
  #countedMs = 0;
  #runningSince?: number;

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get elapsedMs(): number {
    const running = this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#countedMs + running);
  }

  start(): void {
    this.#runningSince ??= performance.now();
  }

  stop(atMs = this.elapsedMs): void {
    this.#countedMs = atMs;
    this.#runningSince = undefined;
  }
}
