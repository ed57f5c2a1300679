import type { GameElement } from './game-element.ts';

/** Changes a stored value. If `change` throws, as it cannot read the value, that is set aside and it starts afresh. */
export async function updateReadable<Value>(
  host: GameElement,
  key: string,
  change: (stored: unknown) => Value,
): Promise<Value> {
  let changed: [Value] | undefined;
  const attempt = (stored: unknown): unknown => {
    try {
      return (changed = [change(stored)])[0];
    } catch {
      return stored;
    }
  };
  const stored = await host.store.update(key, attempt);
  if (!changed) {
    await host.setAside(key, stored);
    await host.store.update(key, attempt);
  }
  return changed ? changed[0] : change(undefined);
}
