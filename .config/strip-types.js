import { transform } from 'esbuild';

/** Strips the types. `tsc` checks them, in `npm run lint`. */
export const stripTypes = () => ({
  name: 'strip-types',
  async transform(source, id) {
    if (!id.endsWith('.ts')) return null;
    return (await transform(source, { loader: 'ts', target: 'es2022', sourcefile: id })).code;
  },
});
