// Where service workers are refused (plain http, private windows) the site still works, only not offline.
navigator.serviceWorker?.register(new URL('../service-worker.js', import.meta.url)).catch(() => {});
