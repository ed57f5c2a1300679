import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { accessibilityFaults, launch, openPage, pageWith, serve, whenReady } from '../support/browser.js';

let browser, server, address;
before(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
  address = server.add(
    '/night.html',
    pageWith('<darts-501 keys="page">').replace('</main>', '<h1>Match night</h1></main>'),
  );
});
after(() => Promise.all([browser.close(), server.close()]));

const textOf = (page, selector) =>
  page.$eval(`darts-501 >>> ${selector}`, (element) => element.innerText.replace(/\s+/g, ' ').trim());

/** Touches each button in turn, away from the last touch, so that none passes for a double tap. */
async function tap(page, ...labels) {
  for (const label of labels) {
    const found = await page
      .waitForFunction(
        (wanted) => {
          const { shadowRoot } = document.querySelector('darts-501');
          const buttons = (shadowRoot.querySelector('.dialog') ?? shadowRoot).querySelectorAll(
            'button:enabled',
          );
          const nameOf = (button) => `${button.ariaLabel ?? button.innerText.replace(/\s+/g, ' ').trim()} `;
          const button = [...buttons].find((one) => nameOf(one).startsWith(`${wanted} `));
          button?.scrollIntoView({ block: 'nearest' });
          return button?.getBoundingClientRect().toJSON();
        },
        { polling: 20 },
        label,
      )
      .catch(async ({ message }) =>
        assert.fail(`${message}: no button "${label}" in: ${await textOf(page, '.frame')}`),
      );
    const { left, right, top, height } = await found.jsonValue();
    const [near, far] = [left + 6, right - 6];
    page.touchedAt = Math.abs(near - page.touchedAt) > Math.abs(far - page.touchedAt) ? near : far;
    await page.touchscreen.tap(page.touchedAt, top + height / 2);
  }
}

async function reload(page) {
  await page.reload();
  await whenReady(page);
}

async function addTeam(page, name, players) {
  await tap(page, 'Add a team');
  await page.locator('darts-501 >>> .fields input').click();
  await page.keyboard.type(`${name}\n${players}`);
  await tap(page, 'Save', name);
}

const KEYPAD = { '⏎': 'Enter', '+': 'Add', '-': 'Subtract', '*': 'Multiply', '/': 'Divide', '.': 'Decimal' };

/** The numeric keypad's keys, with NumLock off. Spaces are for the reader. */
async function keypad(page, keys) {
  for (const key of keys.replaceAll(' ', '')) {
    // A key that does nothing parts two Enters, which at this speed would be one double press.
    if (key === '⏎') await page.keyboard.press('Shift');
    await page.keyboard.press(`Numpad${KEYPAD[key] ?? key}`);
  }
}

async function openNight(card, options) {
  const page = await openPage(browser, address, options);
  await tap(page, 'Match night', 'Two teams and a card');
  await addTeam(page, 'Oak', 'Ann, Bob, Cy, Dee');
  await addTeam(page, 'Elm', 'Eve, Fay, Gus, Hal');
  await tap(page, card);
  await page.waitForFunction(() =>
    document.querySelector('darts-501').shadowRoot.querySelector('.night-card'),
  );
  return page;
}

const score = (page) => textOf(page, '.teams-score');

// The side that throws first wins these. In the leg after, the other side throws first, and scores little.
const NINE_DARTS = ['180', '26', '180', '26', 'Checkout 141'];
const CRICKET = ['T20', 'T19', 'T18', 'No score', 'T17', 'T16', 'T15', 'No score', 'DB', 'Bull', '2 darts'];

test('a whole American card is played by touch, through reloads, and ends in the table', async () => {
  const page = await openNight('American', { width: 768, height: 1024, touch: true });
  await tap(page, 'Order: Oak', 'Bob', 'Ann');
  await reload(page);
  await tap(page, 'More…', 'Order: Oak', 'Fill in turn', 'Done', 'Order: Elm', 'Substitute');
  await page.locator('darts-501 >>> .fields input').click();
  await page.keyboard.type('Ivy');
  await tap(page, 'Save', 'Fill in turn');
  assert.deepEqual(await accessibilityFaults(page), []);
  await tap(page, 'Done');

  await tap(page, '5 Singles', 'Play: Ann', ...CRICKET, 'Yes', 'No score', ...CRICKET, 'Done');
  await tap(page, 'Next: match 1', 'Play: Ivy', ...NINE_DARTS, 'Yes', '26', '180');
  await reload(page);
  assert.equal(await score(page), 'Oak 1–0 Elm');
  await tap(page, 'Oak 1–0', '2 Singles', 'Key in the result', 'Ann 2–1', 'Close');
  assert.equal(await score(page), 'Oak 2–0 Elm');
  await tap(page, ...NINE_DARTS.slice(1), 'Done');
  await tap(page, '9 Pairs', 'Play: Hal', ...NINE_DARTS, 'Yes', '26', ...NINE_DARTS, 'Done');
  await tap(page, '11 Pairs', 'Play: Ann', ...CRICKET, 'Yes', 'No score', ...CRICKET, 'Done');
  await tap(page, '3 Singles', 'Forfeited by Oak');
  for (const [line, result] of [
    [4, 'Dee 2–0'],
    [6, 'Bob 0–2'],
    [7, 'Cy 1–2'],
    [8, 'Dee 2–1'],
    [10, 'Cy & Dee 2–0'],
    [12, 'Cy & Dee 0–2'],
  ])
    await tap(page, `Next: match ${line}`, 'Key in the result', result);
  assert.equal(await score(page), 'Oak 8–8 Elm');

  for (const team of ['Oak', 'Elm']) await tap(page, `Order: ${team}`, 'Fill in turn', 'Done');
  await tap(page, 'Next: match 13', 'Play: Ann');
  await tap(page, ...Array(5).fill(['180', '26']).flat(), 'Checkout 101', '3 darts', 'Done');
  assert.match(
    await textOf(page, '.card-feats'),
    /Ivy 180 ×6.*Ivy 141 finish ×2.*Ivy 9 darts ×2.*Ann 9 marks/,
  );
  await tap(page, 'Oak confirms', 'Yes');
  await reload(page);
  await tap(page, 'Elm confirms', 'Yes');
  assert.equal(await textOf(page, '.night-card header'), 'Oak 9–8 Elm ✓ Confirmed, and in the table.');
  assert.deepEqual(await accessibilityFaults(page), []);
  await tap(page, 'Table');
  // Each name carries the number of the forfeit's footnote.
  assert.match(await textOf(page, '.dialog table'), /1 Oak1 1 1 0 9 8 \+1 2 W 2 Elm1 1 0 1 8 9 −1 0 L/);
  assert.deepEqual(page.errors, []);
});

test('a card is played from the numeric keypad, and a stopped match goes on from its legs', async () => {
  const page = await openNight('British pub', { touch: true });
  const leg = '180⏎ 26⏎ 180⏎ 26⏎ 141⏎ ⏎';
  await keypad(page, '⏎ 43.1*⏎ ⏎*⏎');
  assert.match(await textOf(page, '.card-lines'), /^1 .*? Dee v Eve 2 .*? Ann v Fay/);
  await keypad(page, `⏎2 ${leg} -⏎`);
  assert.match(await textOf(page, '.card-line'), /Dee 0–1… Eve/);
  await keypad(page, `⏎1 26⏎ ${leg} ⏎`);
  assert.equal(await score(page), 'Oak 0–1 Elm');
  await keypad(page, `${'⏎41'.repeat(7)} ⏎5`);
  await keypad(page, '+12 2⏎120⏎ -');
  assert.match(await textOf(page, '.card-feats'), /Bob 120 finish/);

  // A change after the first captain's word needs that word again.
  await keypad(page, '⏎⏎ 812 ⏎⏎');
  assert.match(await textOf(page, '.night-card header'), /finished/);
  await keypad(page, '⏎⏎');
  assert.match(await textOf(page, '.night-card header'), /Oak 7–2 Elm ✓/);
  assert.deepEqual(page.errors, []);
});
