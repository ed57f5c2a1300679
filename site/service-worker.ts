// Keeps a release in one cache and serves from it: the games always, and the other parts once they have been used. A
// newer release is fetched in the background, and takes over only once every page of the site is closed, so an update
// never interrupts a game.

/** Filled in by the build: a hash of the site, and every address in it. */
declare const RELEASE: { hash: string; files: string[] };

// TypeScript cannot load the DOM's types and a service worker's together, so the few that are needed stand here.
interface WorkerEvent {
  request: Request;
  /** From a page, which may be the last release's: its language, and the addresses that it has loaded. */
  data: { language: string; loaded: string[] };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(
    name: 'install' | 'activate' | 'message' | 'fetch',
    listener: (event: WorkerEvent) => void,
  ): void;
};

const SCOPE = self.registration.scope;
// Caches belong to the origin, which may host other copies of the site.
const PREFIX = `taproom ${SCOPE} `;
const CACHE = PREFIX + RELEASE.hash;
const FILES = RELEASE.files.map((file) => SCOPE + file);

/** What a player need not have. Each further language is such a part too. */
const PARTS = {
  desk: /darts-league(\.js|\/importer|\/publishing)/,
  printing: /^print\/|darts-league\//,
  joining: /^live-client\//,
  watching: /darts-live\.js/,
  standings: /darts-standings\.js|\.season\.json/,
  licences: /licences?[/.]/,
};

/** A file is kept once all of its parts are in use. */
function partsOf(address: string): string[] {
  if (!address.startsWith(SCOPE)) return [];
  const path = address.slice(SCOPE.length);
  const language = /languages\/(\w+)\//.exec(path)?.slice(1) ?? [];
  return [...language, ...Object.entries(PARTS).flatMap(([part, paths]) => (paths.test(path) ? part : []))];
}

const ourCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

const addressesIn = async (name: string): Promise<string[]> =>
  (await (await caches.open(name)).keys()).map(({ url }) => url);

/** All or nothing, so that no part is half of one release. One file at a time leaves the network to the player. */
async function fetchAll(files: string[]): Promise<void> {
  const fetched = new Map<string, Response>();
  for (const file of files) {
    const response = await fetch(file, { cache: 'no-cache', priority: 'low' });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await response.clone().blob();
    fetched.set(file, response);
  }
  const cache = await caches.open(CACHE);
  await Promise.all([...fetched].map(([file, response]) => cache.put(file, response)));
}

/** What any release has kept was once used, and so stays in use through updates. */
async function fetchMissing(parts: string[]): Promise<void> {
  const kept = await Promise.all((await ourCaches()).map(addressesIn));
  const inUse = new Set([...kept.flat().flatMap(partsOf), ...parts]);
  if (inUse.has('desk')) inUse.add('printing');
  const have = new Set(await addressesIn(CACHE));
  await fetchAll(FILES.filter((file) => !have.has(file) && partsOf(file).every((part) => inUse.has(part))));
}

let lastFetching = Promise.resolve();

/** In turn, or two calls would both fetch what is missing. */
const keep = (parts: string[] = []): Promise<void> =>
  (lastFetching = lastFetching.catch(() => {}).then(() => fetchMissing(parts)));

async function takeOver(): Promise<void> {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname, search } = new URL(request.url);
  const file = origin + pathname.replace(/index\.html$/, '');
  // Not the page itself, whose links are relative to the folder.
  if (FILES.includes(`${file}/`)) return Response.redirect(`${file}/${search}`);
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keep()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('message', (event) => {
  const { language, loaded } = event.data;
  // With the network away, the next page's report tries again.
  event.waitUntil(keep([language, ...loaded.flatMap(partsOf)]).catch(() => {}));
});
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});
