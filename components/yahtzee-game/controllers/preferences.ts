import type { Store, StoredValue } from '../../shared/storage/store.ts';
import type { Session } from '../session.ts';
import { DEFAULT_SETTINGS, SETTINGS_KEY, yahtzeeSettingsKind, type Settings } from '../stored.ts';

/** What holds from one game to the next. */
export class Preferences {
  readonly #stored: StoredValue<Settings, Partial<Settings>>;

  constructor({ session, store }: { session: Session; store: Pick<Store, 'value'> }) {
    this.#stored = store.value(SETTINGS_KEY, yahtzeeSettingsKind);
    session.subscribe(({ type }) => {
      if (type === 'finished' && !this.settings.taught) this.change({ taught: true });
    });
  }

  get settings(): Settings {
    return this.#stored.get() ?? DEFAULT_SETTINGS;
  }

  load(): Promise<void> {
    return this.#stored.load();
  }

  change(changes: Partial<Settings>): void {
    void this.#stored.change(changes);
  }
}
