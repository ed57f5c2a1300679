// Working the desk, or the scorer, on a page that has one of them.
import assert from 'node:assert/strict';

const ELEMENT = 'darts-league, darts-501';

async function waitFor(page, what, find, ...values) {
  const element = await page.$(ELEMENT);
  return page.waitForFunction(find, { polling: 20 }, element, ...values).catch(async () => {
    const shown = await element.evaluate(({ shadowRoot }) => shadowRoot.querySelector('.frame').innerText);
    assert.fail(`There is no "${what}" in:\n${shown}`);
  });
}

export const shows = (page, text) =>
  waitFor(
    page,
    text,
    ({ shadowRoot }, text) => shadowRoot.querySelector('.frame').innerText.includes(text),
    text,
  );

/** Presses in turn the buttons whose labels have these texts, each once it is there. */
export async function press(page, ...labels) {
  const click = ({ shadowRoot }, label) => {
    const button = [...shadowRoot.querySelectorAll('button:enabled')].find(
      (each) => !each.closest('[inert]') && (each.ariaLabel ?? each.textContent).includes(label),
    );
    button?.click();
    return !!button;
  };
  for (const label of labels) await waitFor(page, label, click, label);
}

/** By the fields' names. */
export async function fill(page, values) {
  const enter = ({ shadowRoot }, name, value) => {
    const field = shadowRoot.querySelector(`[name=${name}]`);
    if (!field) return false;
    field.value = value;
    return ['input', 'change'].every((type) => field.dispatchEvent(new Event(type, { bubbles: true })));
  };
  for (const [name, value] of Object.entries(values)) await waitFor(page, name, enter, name, value);
}

/** What "Copy the link" copies. */
export async function copiedLink(page) {
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await press(page, 'Copy the link');
  await shows(page, 'Copied');
  return page.evaluate(() => window.copied);
}

/** Gives the function that waits for the next file that the page saves. */
export async function catchFiles(page) {
  await page.evaluate(() => {
    window.saved = [];
    HTMLAnchorElement.prototype.click = function () {
      window.saved.push({ name: this.download, response: fetch(this.href) });
    };
  });
  return async () => {
    await waitFor(page, 'saved file', () => window.saved.length);
    const { name, bytes } = await page.evaluate(async () => {
      const { name, response } = window.saved.shift();
      return { name, bytes: [...new Uint8Array(await (await response).arrayBuffer())] };
    });
    return { name, bytes: Buffer.from(bytes) };
  };
}

export const dropFile = (page, name, text) =>
  page.$eval(
    ELEMENT,
    (element, name, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    name,
    text,
  );
