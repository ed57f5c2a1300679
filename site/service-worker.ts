// Keeps a whole release in one cache and serves from it. A newer release is fetched in the background, and takes
// over only once every page of the site is closed, so an update never interrupts a game.

/** Filled in by the build: a hash of the site, and every address in it. */
declare const RELEASE: { hash: string; files: string[] };

// TypeScript cannot load the DOM's types and a service worker's together, so the few that are needed stand here.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(name: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

// Caches belong to the origin, which may host other copies of the site.
const PREFIX = `taproom ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.hash;

async function fetchRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/index\.html$/, '');
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(fetchRelease()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});
