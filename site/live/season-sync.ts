import type { SeasonStore } from '../../components/season/store/season-store.ts';
import type { LiveClient } from '../../core/live/client.ts';
import type { Device } from '../../core/live/messages.ts';
import { sameJson } from '../../core/season/edits/revise.ts';
import { shareOrigin } from '../../core/season/merge/merge.ts';
import { applyChanges, changesBetween } from '../../core/season/patch.ts';
import type { Season } from '../../core/season/types.ts';

/** Keeps the served season in the origin's storage, where the scorer and the desk find it, and sends on what they add. */
export class SeasonSync {
  readonly #seasons: SeasonStore;
  readonly #client: LiveClient;
  /** The served season as it was last taken in. */
  #taken?: Season;

  constructor(seasons: SeasonStore, client: LiveClient) {
    this.#seasons = seasons;
    this.#client = client;
  }

  /** The key of this device's copy. */
  get key(): string | undefined {
    const { served } = this.#client;
    return served && [...this.#seasons.all].find(([, season]) => shareOrigin(season, served))?.[0];
  }

  get season(): Season | undefined {
    return this.key === undefined ? undefined : this.#seasons.get(this.key);
  }

  /** For whenever either side has changed. Kept once what came in is stored. */
  async exchange(device: Device): Promise<void> {
    const taking = this.#takeIn();
    if (this.season) this.#client.hold(this.season, device);
    await taking;
  }

  #takeIn(): Promise<void> | undefined {
    const { served } = this.#client;
    const { key } = this;
    if (!served || (served === this.#taken && key)) return undefined;
    const patch = changesBetween(this.#taken, served);
    this.#taken = served;
    if (!key) return this.#seasons.addFromFile(served);
    return this.#seasons.edit((season) => {
      const merged = applyChanges(season, patch);
      return sameJson(merged, season) ? season : merged;
    }, key);
  }
}
