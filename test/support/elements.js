// Helpers for the element tests, which run in the browser.
import { expect } from 'chai';
import { clear, createStore } from 'idb-keyval';
import '../../node_modules/axe-core/axe.min.js';

/** The store that the elements use, to read or plant saved data with idb-keyval. */
export const database = (mode, work) =>
  // A connection for each use, since some tests close them all.
  createStore('taproom', 'data')(mode, work);

const mounted = [];

/** Puts HTML on the page, and gives its first element once that is ready. */
export async function mount(markup) {
  const box = document.createElement('div');
  box.innerHTML = markup;
  document.body.append(box);
  mounted.push(box);
  await box.firstElementChild.ready;
  return box.firstElementChild;
}

/** Empties the page and keeps the storage, as a reload does. */
export function unmount() {
  for (const box of mounted.splice(0)) box.remove();
}

/** The changes that have not reached the database. */
export const waitingChanges = () =>
  Object.keys(localStorage).filter((name) => name.startsWith('taproom/waiting/'));

/** Waits until every change made so far is in the database. */
export const allStored = () => until(() => !waitingChanges().length);

/** Empties the page and the storage. For `afterEach`. */
export async function cleanUp() {
  unmount();
  // Each change is noted in localStorage until it is stored, and one still on its way would outlast the clearing.
  await until(() => !waitingChanges().length, 1000).catch(() => {});
  localStorage.clear();
  await clear(database);
}

/** Waits until the condition gives something truthy, and gives that. */
export async function until(condition, timeoutMs = 45_000) {
  for (const end = performance.now() + timeoutMs; performance.now() < end;) {
    const value = await condition();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Still not so: ${condition}`);
}

export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const findAll = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const textOf = (node) => (node.shadowRoot ?? node).textContent.replace(/\s+/g, ' ').trim();

/** Clicks the usable button whose name is this text or matches this pattern. */
export async function press(element, name) {
  const matches = (text) => (typeof name === 'string' ? text === name : name.test(text));
  const isIt = (button) =>
    !button.closest('[inert],:disabled') && matches(button.ariaLabel ?? textOf(button));
  const button = await until(() => findAll(element, 'button').find(isIt), 5000).catch(() => {
    throw new Error(`No button "${name}" in: ${textOf(element)}`);
  });
  button.focus();
  button.click();
  await element.updateComplete;
}

export async function expectAccessible(element) {
  await element.updateComplete;
  // Colours are judged as they end up, not halfway through a fade.
  for (const animation of element.shadowRoot.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const { violations } = await window.axe.run(element);
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).to.eql([]);
}
