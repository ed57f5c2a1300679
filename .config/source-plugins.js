// What @web/dev-server and @web/test-runner need to serve the TypeScript source as it is.
import { join } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { isWorkerModule, selfContained } from './plugins.js';

export const sourcePlugins = [
  {
    name: 'inline-workers',
    serve: ({ path }) => (isWorkerModule(path) ? selfContained(join(process.cwd(), path)) : undefined),
  },
  esbuildPlugin({ ts: true, target: 'es2022' }),
];
