/** One language's sentences: by the name of a table, then by key. */
export type Tables = Record<string, Record<string, string>>;

/** Each one-file script has its own copy of this module, so what they share must hang on the window. */
const REGISTRY = Symbol.for('taproom.languages');

/** Fired on the window, so that elements already drawn can take up the new language. */
export const LANGUAGE_ADDED = 'taproom-language';

const registry = ((globalThis as { [REGISTRY]?: Map<string, Tables> })[REGISTRY] ??= new Map());

/** For a further script, before or after the elements' own. What it leaves out is said in English. */
export function addLanguage(language: string, tables: Tables): void {
  registry.set(language, { ...registry.get(language), ...tables });
  globalThis.dispatchEvent?.(new Event(LANGUAGE_ADDED));
}

export const addedTable = (language: string, name: string): Tables[string] | undefined =>
  registry.get(language)?.[name];

export const isAdded = (language: string): boolean => registry.has(language);
