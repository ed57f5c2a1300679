import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BUDGET_KB, gzippedKb } from '../../.config/sizes.js';

for (const [tag, budget] of Object.entries(BUDGET_KB))
  it(`${tag}.js is within ${budget} kB, gzipped`, () =>
    assert.ok(gzippedKb(tag) <= budget, `${gzippedKb(tag)} kB`));
