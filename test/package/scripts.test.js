import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { BUDGET_KB } from '../../.config/sizes.js';

for (const tag of Object.keys(BUDGET_KB))
  it(`${tag}.js reads the same in any charset`, () =>
    assert.ok(readFileSync(`dist/${tag}.js`).every((byte) => byte < 128)));

it('gives the licences of what is bundled, scoped packages included', () => {
  for (const [file, name] of [
    ['licences/yahtzee-game.txt', '@lit/reactive-element'],
    ['site/embed/v1/licences/darts-501.txt', 'lit-html'],
    ['site/embed/v1/darts-league/licences.txt', 'pdfkit'],
  ])
    assert.ok(readFileSync(`dist/${file}`, 'utf8').replaceAll('\\', '/').split('\n').includes(name), file);
});
