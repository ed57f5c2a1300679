import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { BUDGET_KB, gzippedKb } from '../../.config/sizes.js';

for (const [tag, budget] of Object.entries(BUDGET_KB))
  it(`${tag}.js is within ${budget} kB, gzipped`, () =>
    assert.ok(gzippedKb(tag) <= budget, `${gzippedKb(tag)} kB`));

for (const tag of Object.keys(BUDGET_KB))
  it(`${tag}.js reads the same in any charset`, () =>
    assert.ok(readFileSync(`dist/${tag}.js`).every((byte) => byte < 128)));
