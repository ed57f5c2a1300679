// The package's entry points, bundled into React and Vue applications as a user's bundler would.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { build } from 'esbuild';
import { launch, openPage, serve } from '../support/browser.js';
import { GAMES, progressOf } from '../support/games.js';

const IMPORTS = GAMES.map(({ tag }) => `import 'taproom-games/${tag}';`).join('');

/** Each draws the three games, counts their events in <output>, and lets the test change a property. */
const APPLICATIONS = {
  React: `import { createElement as h, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [heard, setHeard] = useState([]);
      const [lang, setLang] = useState('en');
      window.setLang = setLang;
      const shared = { lang, 'ontaproom-change': ({ target }) => setHeard((tags) => [...tags, target.localName]) };
      return h('main', null, h('output', null, [...new Set(heard)].sort().join()),
        h('yahtzee-game', { ...shared, rules: 'yatzy' }),
        h('darts-501', { ...shared, players: 'Ann,Bob', start: 301 }),
        h('mahjongg-board', { ...shared, seed: 1 }));
    }
    createRoot(window.app).render(h(App));`,
  Vue: `import { createApp, h, reactive, ref } from 'vue';
    const [heard, lang] = [reactive(new Set()), ref('en')];
    window.setLang = (value) => (lang.value = value);
    const shared = () => ({ lang: lang.value, onTaproomChange: ({ target }) => heard.add(target.localName) });
    createApp(() => h('main', [h('output', [...heard].sort().join()),
      h('yahtzee-game', { ...shared(), rules: 'yatzy' }),
      h('darts-501', { ...shared(), players: 'Ann,Bob', start: 301 }),
      h('mahjongg-board', { ...shared(), seed: 1 })])).mount('#app');`,
};

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(async () => {
  await browser.close();
  server.close();
});

for (const [name, source] of Object.entries(APPLICATIONS))
  it(`${name} sets properties and hears events`, async () => {
    const { outputFiles } = await build({
      stdin: { contents: IMPORTS + source, resolveDir: '.' },
      bundle: true,
      minify: true,
      write: false,
    });
    server.add('/app.js', outputFiles[0].text);
    const page = await openPage(
      browser,
      server.add('/app.html', '<!doctype html><div id="app"></div><script src="app.js"></script>'),
    );
    const states = [];
    for (const game of GAMES) {
      const element = await page.waitForSelector(game.tag);
      await game.makeMove(element);
      states.push(await progressOf(element));
    }
    assert.deepEqual([states[0].rules, states[1].sides[0].remaining, states[2].seed], ['yatzy', 241, 1]);
    assert.equal(
      await page.$eval('output', (output) => output.textContent),
      'darts-501,mahjongg-board,yahtzee-game',
    );
    await page.evaluate(() => window.setLang('fr'));
    for (const { tag } of GAMES) await page.waitForSelector(`${tag} >>> [part=frame][lang=fr]`);
    assert.deepEqual(page.errors, []);
  });
