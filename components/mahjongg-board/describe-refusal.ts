import type { LayoutRefusalCode } from '../../core/mahjongg/check-layout.ts';
import type { SaveRefusalCode } from '../../core/mahjongg/save.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Translator } from './messages/index.ts';

/** What a reader threw, in the player's words. `name` is the file's. Anything but a refusal is thrown on. */
export function describeRefusal(t: Translator, error: unknown, name = ''): string {
  if (!(error instanceof Refusal)) throw error;
  const { code, values } = error as Refusal<LayoutRefusalCode | SaveRefusalCode | 'badLink'>;
  if (code !== 'overlap') return t(code, { name, ...values });
  // The player counts in whole tiles, from 1.
  const [x, y, z] = [values.x, values.y, values.z].map(Number);
  return t(code, { ...values, x: Math.floor(x / 2) + 1, y: Math.floor(y / 2) + 1, z: z + 1 });
}
