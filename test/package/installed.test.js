// The package as a stranger gets it: installed in an empty folder, from a tarball and from a git URL.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'taproom-package-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

// Without what `npm test` and the test runner pass down, as in a user's own terminal.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
  ),
);

function run(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    assert.fail(`${command}\n${error.stdout}${error.stderr}`);
  }
}

/** A repository of the work tree as it stands, so that packing does not rebuild the dist/ that other tests read. */
const repository = join(scratch, 'repository');
before(() => {
  const files = run('git ls-files --cached --others --exclude-standard').trim().split('\n');
  for (const file of files.filter((path) => existsSync(path))) cpSync(file, join(repository, file));
  run(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.org commit -q --no-gpg-sign -m Test',
    repository,
  );
});

/** Packs the dist/ that is already built. Installing from git tries the build. */
function tarball() {
  const packed = join(scratch, 'packed');
  cpSync(repository, packed, { recursive: true });
  cpSync('dist', join(packed, 'dist'), { recursive: true });
  run('npm pkg delete scripts.prepare && npm pack', packed);
  return join(
    packed,
    readdirSync(packed).find((name) => name.endsWith('.tgz')),
  );
}

const ELEMENTS = [
  'yahtzee-game',
  'darts-501',
  'mahjongg-board',
  'darts-standings',
  'darts-league',
  'darts-live',
];
const PROGRAM = `${ELEMENTS.map((tag) => `import 'taproom-games/${tag}';`).join('\n')}
import { scoreRoll } from 'taproom-games/core/yahtzee';
import { checkoutRoutes } from 'taproom-games/core/darts';
import { parseSeason } from 'taproom-games/core/season';
import { freeSlots, layouts } from 'taproom-games/core/mahjongg';
console.log(scoreRoll([1, 2, 3, 4, 5], 'largeStraight'), checkoutRoutes(170)[0].join(), freeSlots(layouts.turtle.slots).length, typeof parseSeason);
`;
const TYPED_USE = `${PROGRAM}
const ready: Promise<void> = document.createElement('darts-501').ready;
document.createElement('yahtzee-game').newGame();
// @ts-expect-error There is no such row.
scoreRoll([1, 2, 3, 4, 5], 'sevens');
`;

for (const [name, source] of Object.entries({ tarball, git: () => `git+${pathToFileURL(repository)}` }))
  describe(`installed from ${name}`, () => {
    const folder = join(scratch, name);
    before(() => {
      mkdirSync(folder);
      writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
      run(`npm install --prefer-offline --no-audit --no-fund "${source()}"`, folder);
    });

    it('prints the sample season’s report', () => {
      run('npx dartmgr sample && npx dartmgr report --pdf', folder);
      const pdf = readdirSync(folder).find((file) => file.endsWith('.pdf'));
      assert.equal(readFileSync(join(folder, pdf), 'latin1').slice(0, 5), '%PDF-');
    });

    describe('with the sample league', () => {
      const league = join(folder, 'league');
      before(() => {
        mkdirSync(league);
        run('npx dartmgr sample --league', league);
      });

      it('publishes the club’s site', () => {
        run('npx dartmgr publish club', league);
        assert.match(readFileSync(join(league, 'club/index.html'), 'utf8'), /<table/);
      });

      it('serves the site and the season', async (test) => {
        const program = join(folder, 'node_modules/taproom-games/dist/cli/dartmgr.js');
        const server = spawn(process.execPath, [program, 'serve', '--port', '0', '--json'], {
          cwd: league,
          env,
        });
        test.after(() => server.kill());
        const lines = createInterface(server.stdout);
        const [line] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
        const { score, watch } = JSON.parse(line);
        assert.match(await (await fetch(score)).text(), /<darts-501/);
        assert.ok((await fetch(new URL('../embed/v1/darts-live.js', watch))).ok);
        run(`npx dartmgr sync "${score}" --season copy.json`, league);
        assert.ok(JSON.parse(readFileSync(join(league, 'copy.json'), 'utf8')).fixtures.length > 0);
      });
    });

    it('imports every entry point in Node, as server rendering does', () => {
      writeFileSync(join(folder, 'use.js'), PROGRAM);
      assert.equal(run('node use.js', folder).trim(), '40 T20,T20,DB 35 function');
    });

    it('has types for every entry point', () => {
      writeFileSync(join(folder, 'typed.ts'), TYPED_USE);
      const tsc = resolve('node_modules/typescript/bin/tsc');
      assert.equal(run(`node "${tsc}" --noEmit --strict --module nodenext typed.ts`, folder), '');
    });
  });
