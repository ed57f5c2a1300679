import { WebSocket } from 'ws';
import { LiveClient, type LiveStatus } from '../../core/live/client.ts';
import type { LiveLink } from '../../core/live/link.ts';
import type { Device } from '../../core/live/messages.ts';
import type { Season } from '../../core/season/types.ts';
import { DataError } from '../errors.ts';

/** With no progress at all. The server may be waiting for another command to finish with its file. */
const PATIENCE_MS = 60_000;

const STATUS_FAULTS: Partial<Record<LiveStatus, string>> = {
  unreachable:
    'cannot be reached. Check that "dartmgr serve" is running there, that you are on its network, and that ' +
    'the link opens in a browser with no warning',
  full: 'has as many connections as it takes. Try again later',
  wrongKey: 'does not know this link. It may have been replaced: ask the secretary for the new one',
};

const RECORD_FAULTS: Record<string, string> = {
  notWritten: 'could not write its season file. Its own window says why',
  newerVersion: 'and this dartmgr are too far apart in version. Update the older one',
  otherOrigin: 'has another season than this file. Name a new file with --season FILE',
};

const causeOf = ({ fault, status }: LiveClient): string | undefined =>
  fault ? (RECORD_FAULTS[fault] ?? 'found some records damaged. Run "dartmgr check"') : STATUS_FAULTS[status];

/** One connection to a server, for a command that waits on it. */
export class Exchange {
  readonly #link: LiveLink;
  readonly #client: LiveClient;
  #onChange = (): void => {};

  constructor(link: LiveLink) {
    this.#link = link;
    this.#client = new LiveClient(link, WebSocket, () => this.#onChange());
  }

  /** The season as the server has it on disk. */
  async served(): Promise<Season> {
    await this.#until(() => !!this.#client.served);
    return this.#client.served!;
  }

  /** Ends once the server has all of it on disk. */
  send(season: Season, device: Device): Promise<void> {
    this.#client.hold(season, device);
    return this.#until(() => this.#client.unsent === 0);
  }

  close(): void {
    this.#client.close();
  }

  #until(isDone: () => boolean): Promise<void> {
    const client = this.#client;
    let timer: NodeJS.Timeout | undefined;
    let unsent: number | null | undefined;
    return new Promise<void>((resolve, reject) => {
      const fail = (cause: string): void =>
        reject(new DataError(`The server at ${this.#link.site} ${cause}. Nothing here is lost.`));
      this.#onChange = () => {
        const cause = causeOf(client);
        if (isDone()) resolve();
        else if (cause) fail(cause);
        else if (unsent !== client.unsent) {
          unsent = client.unsent;
          clearTimeout(timer);
          timer = setTimeout(fail, PATIENCE_MS, 'does not answer. Try again');
        }
      };
      this.#onChange();
    }).finally(() => {
      this.#onChange = () => {};
      clearTimeout(timer);
    });
  }
}
