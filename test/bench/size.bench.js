// The one-file scripts against their budgets.
import { BUDGET_KB, gzippedKb } from '../../.config/sizes.js';
import { report } from './measure.js';

for (const [tag, budget] of Object.entries(BUDGET_KB))
  report(`${tag}.js, gzipped`, gzippedKb(tag), 'kB', budget);
