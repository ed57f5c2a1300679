import { expect } from 'chai';
import { nightKind } from '../../../components/darts-501/night/stored.ts';

it('opens a match night of version 1 whole, and leaves a later one alone', async () => {
  const stored = await (await fetch(new URL('fixtures/night-1.json', import.meta.url))).json();
  expect(nightKind.read(stored)).to.eql(stored);
  expect(() => nightKind.read({ ...stored, version: 2 })).to.throw('newerVersion');
});
