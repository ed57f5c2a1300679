import type { MahjonggBoard } from './mahjongg-board.ts';

export const EXTRA_THEMES = ['contrast', 'ega', 'hercules'] as const;

const KEY = 'mahjongg/settings';

/** What each setting may be, its default first. */
const CHOICES = {
  version: [1],
  /** Empty for the page's theme. */
  theme: ['', 'light', 'dark', ...EXTRA_THEMES],
  deals: ['solvable', 'easy', 'normal', 'hard', 'random'],
  /** Null turns the board where its tiles would be too small. */
  turn: [null, true, false],
  /** Null dims blocked tiles on a turned board only. */
  dim: [null, true, false],
  light: [false, true],
  labels: [false, true],
  confirm: [true, false],
  sound: [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** Keeps the values that make sense, and takes the default for the others. */
const parseSettings = (stored?: Record<string, unknown> | null): Settings =>
  Object.fromEntries(
    Object.entries(CHOICES).map(([name, choices]) => [
      name,
      choices[Math.max(0, (choices as readonly unknown[]).indexOf(stored?.[name]))],
    ]),
  ) as Settings;

export const DEFAULT_SETTINGS = parseSettings();

export async function loadSettings(host: MahjonggBoard): Promise<void> {
  host.settings = parseSettings((await host.store.get(KEY)) as Settings);
}

export function changeSettings(host: MahjonggBoard, change: Partial<Settings>): void {
  void host.store.set(KEY, (host.settings = { ...host.settings, ...change }));
  host.requestUpdate();
}
