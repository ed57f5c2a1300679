/** How long a first visit has the network to itself, unless the visitor acts sooner. */
const HEAD_START_MS = 3000;
/** For the first input to be answered. */
const ANSWER_MS = 500;

function afterFirstInput(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, HEAD_START_MS);
    for (const name of ['click', 'keydown'])
      addEventListener(name, () => setTimeout(resolve, ANSWER_MS), { capture: true, once: true });
  });
}

/** Tells the service worker this page's language and what it has loaded, from which it knows which parts of the site to keep. */
function reportUse(registration: ServiceWorkerRegistration): void {
  const tell = (): void => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    // The next release, if it is on its way, must have them too.
    for (const worker of [registration.active, registration.waiting, registration.installing])
      worker?.postMessage({ language: document.documentElement.lang, loaded });
  };
  new PerformanceObserver(tell).observe({ type: 'resource', buffered: true });
  registration.addEventListener('updatefound', tell);
}

/** Where service workers are refused (plain http, private windows) the site still works, only not offline. */
export async function keepOffline(workerAddress: URL): Promise<void> {
  if (!navigator.serviceWorker) return;
  if (!navigator.serviceWorker.controller) await afterFirstInput();
  await navigator.serviceWorker.register(workerAddress).then(reportUse, () => {});
}
