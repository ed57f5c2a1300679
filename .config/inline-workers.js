// A worker module exports one function. Folding its imports into that function's body lets the page both call
// it and start a worker from its text, so a solver ships once and needs no second file.
import nodeResolve from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';

export const isWorkerModule = (path) => path.endsWith('.worker.ts');

export async function selfContained(path) {
  const bundle = await rollup({ input: path, plugins: [nodeResolve(), esbuild({ target: 'es2022' })] });
  const { output } = await bundle.generate({ format: 'es' });
  const body = output[0].code.replace(/export \{ (\S+) as default \};\s*$/, 'return $1();');
  if (body === output[0].code) throw new Error(`${path} must export one function, as its default.`);
  return `export default function () {\n${body}\n}`;
}

export const inlineWorkers = () => ({
  name: 'inline-workers',
  load: (id) => (isWorkerModule(id) ? selfContained(id) : null),
});
