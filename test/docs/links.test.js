import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const PAGES = ['README.md', ...filesIn('docs').filter((path) => path.endsWith('.md'))];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
const anchorsIn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = PAGES.flatMap((page) =>
  [
    ...proseOf(page)
      .replace(/`.+?`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every link in the manual leads to a file, and to a heading in it', () => {
  const leadsThere = ({ target, anchor }) =>
    existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
  assert.deepEqual(
    links.filter((link) => !leadsThere(link)),
    [],
  );
});

test('the README leads to every page, and some page shows every picture', () => {
  const unlinked = (paths, from) => paths.filter((path) => !from.some(({ target }) => target === path));
  const contents = links.filter(({ page }) => page === 'README.md');
  assert.deepEqual([...unlinked(PAGES.slice(1), contents), ...unlinked(filesIn('docs/images'), links)], []);
});
