// The television's page hands its own link to the element, and keeps the screen on where the browser can.
const screen = document.querySelector('darts-live')!;

function follow(): void {
  if (location.hash) screen.setAttribute('src', new URL(`../live/${location.hash}`, import.meta.url).href);
}

function stayAwake(): void {
  if (location.hash) navigator.wakeLock?.request().catch(() => {});
}

addEventListener('hashchange', follow);
document.addEventListener('visibilitychange', stayAwake);
follow();
stayAwake();

export {};
