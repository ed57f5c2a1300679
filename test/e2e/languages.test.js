import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import { launch, openPage, serve } from '../support/browser.js';
import { findIn } from '../support/games.js';

const [browser, server] = await Promise.all([launch(), serve()]);
after(async () => {
  server.close();
  await browser.close();
});

it('a further script gives its language, before or after the element’s own, whatever the page’s charset', async () => {
  const body = `<!doctype html><html lang="nl-BE"><title>Test</title>
    <script src="/languages/nl/darts-501.js"></script><script src="/darts-501.js"></script>
    <script src="/mahjongg-board.js"></script>
    <darts-501 players="Ann,Bob"></darts-501><mahjongg-board lang="es"></mahjongg-board>`;
  const address = server.add('/mixed.html', body, { 'content-type': 'text/html; charset=windows-1252' });
  const page = await openPage(browser, address);
  await findIn(await page.$('darts-501'), 'button', /Oefenen/);

  const board = await page.$('mahjongg-board');
  await findIn(board, 'button', /Layouts/);
  await page.addScriptTag({ url: '/languages/es/mahjongg-board.js', type: 'module' });
  await findIn(board, 'button', /Figuras/);
  assert.deepEqual(page.errors, []);
});

it('every language script is plain ASCII', () => {
  const names = readdirSync('dist/languages', { recursive: true }).filter((name) => name.endsWith('.js'));
  assert.ok(names.length);
  for (const name of names)
    assert.ok(
      readFileSync(`dist/languages/${name}`).every((byte) => byte < 128),
      name,
    );
});
