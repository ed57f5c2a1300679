// A look at what the elements have stored. Unlike their `Store`, it never writes, moves or repairs anything.
import type { StoredKind } from '../../components/shared/storage/kinds.ts';
import { Outbox } from '../../components/shared/storage/outbox.ts';

type Reader<Value, Change> = Pick<StoredKind<Value, Change>, 'read' | 'apply'>;

export interface Snapshot {
  /** Of all that is stored, or is waiting to be. */
  keys: string[];
  /** `undefined` too if it is damaged or a later release's, which is for its element to explain. */
  get<Value, Change>(key: string, kind: Reader<Value, Change>): Value | undefined;
}

/** The rest, such as the coach's tables, can be large. */
const WANTED = /^(ledger|season|game\/|night\/|yahtzee\/history|mahjongg\/progress)/;

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });

async function readEntries(): Promise<[string, unknown][]> {
  const opening = indexedDB.open('taproom');
  // Opening a database that is not there would make it.
  opening.addEventListener('upgradeneeded', () => opening.transaction!.abort());
  const database = await resultOf(opening);
  try {
    const data = database.transaction('data').objectStore('data');
    const keys = (await resultOf(data.getAllKeys())).map(String).filter((key) => WANTED.test(key));
    return await Promise.all(keys.map(async (key) => [key, await resultOf(data.get(key))]));
  } finally {
    database.close();
  }
}

export async function takeSnapshot(): Promise<Snapshot> {
  // A move made just before Back may not have reached the database.
  const outbox = new Outbox();
  outbox.refresh();
  const stored = new Map(await readEntries().catch(() => []));
  const { receipts = [] } = (stored.get('ledger') ?? {}) as { receipts?: string[] };
  const waiting = outbox.all.filter(({ id }) => !receipts.includes(id));
  return {
    keys: [...new Set([...stored.keys(), ...waiting.map(({ key }) => key)])],
    get<Value, Change>(key: string, kind: Reader<Value, Change>) {
      try {
        let value = stored.has(key) ? kind.read(stored.get(key)) : undefined;
        for (const next of waiting) if (next.key === key) value = kind.apply(value, next.change as Change);
        return value;
      } catch {
        return undefined;
      }
    },
  };
}

/** Where the site's own page of an element keeps its game. */
export const gameKey = (tag: string): string => `game/${tag}/${tag}`;

/** For a `SavedGame`, each change of which holds the whole game. */
export const wholeGame = <Game>(read: (stored: unknown) => Game): Reader<Game, { game: unknown }> => ({
  read,
  apply: (_, { game }) => read(game),
});
