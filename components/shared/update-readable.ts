import type { GameElement } from './game-element.ts';

/** Changes a stored value. If `change` throws, as it cannot read the value, that is set aside and it starts afresh. */
export async function updateReadable(
  host: GameElement,
  key: string,
  change: (stored: unknown) => unknown,
): Promise<void> {
  let isUnreadable = false;
  const attempt = (stored: unknown): unknown => {
    try {
      return change(stored);
    } catch {
      isUnreadable = true;
      return stored;
    }
  };
  const stored = await host.store.update(key, attempt);
  if (!isUnreadable) return;
  await host.setAside(key, stored);
  await host.store.update(key, attempt);
}
