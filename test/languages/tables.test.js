// Every table of words in every language, against its English. A failure lists what to add, mend and remove.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { it } from 'node:test';
import { build } from 'esbuild';
import { LANGUAGES as PRINTED } from '../../core/report/phrases/index.ts';
import { ELEMENTS, FURTHER_LANGUAGES } from '../../rollup.config.mjs';
import { faultsOfTable } from './faults.js';

/** The site's strip has no language script of its own: it shares that of the element below it. */
const BELOW_LIVE_BAR = ['darts-501', 'darts-league', 'darts-live'];

const load = (path) => import(`../../${path}`);

/** The tables that some modules make with `translator`, or import. */
async function tablesOf(...entryPoints) {
  const options = { bundle: true, packages: 'external', format: 'esm', outdir: 'unwritten', write: false };
  const { inputs } = (await build({ entryPoints, metafile: true, ...options })).metafile;
  const paths = Object.keys(inputs).filter((path) =>
    inputs[path].imports.some(({ path }) => path.endsWith('/en.ts')),
  );
  const tables = [];
  for (const path of paths.filter((path) => !path.startsWith('core/')))
    for (const { tableName, builtIn } of Object.values(await load(path)))
      if (tableName) tables.push({ path, tableName, builtIn });
  assert.ok(tables.length, `No table was found in ${entryPoints}.`);
  return tables;
}

/** The tables that one language file registers. */
async function addedBy(path, language) {
  await load('components/shared/languages.ts');
  const registry = globalThis[Symbol.for('taproom.languages')];
  registry.clear();
  await load(path);
  assert.deepEqual([...registry.keys()], [language], `${path} must call addLanguage('${language}', …).`);
  return registry.get(language);
}

const listed = (place, english, table) =>
  [...faultsOfTable(english, table)].map((fault) => `${place}: ${fault}`);

function assertNone(faults) {
  if (faults.length) assert.fail(`\n${[...new Set(faults)].join('\n')}`);
}

const ALL_TABLES = await tablesOf(
  ...ELEMENTS.map((tag) => `components/${tag}/index.ts`),
  'site/live/index.ts',
);

/** An element may use only a part of a table, under the same name. A further language has the whole. */
const englishOf = (name) =>
  Object.assign(
    {},
    ...ALL_TABLES.filter(({ tableName }) => tableName === name).map(({ builtIn }) => builtIn.en),
  );

it('the built-in languages match the English', () => {
  assertNone(
    ALL_TABLES.flatMap(({ path, tableName, builtIn }) =>
      Object.entries(builtIn).flatMap(([language, table]) =>
        listed(`${path}, ${tableName} in ${language}`, builtIn.en, table),
      ),
    ),
  );
});

for (const tag of ELEMENTS)
  it(`<${tag}> has all its tables in each further language`, async () => {
    const used = await tablesOf(
      `components/${tag}/index.ts`,
      ...(BELOW_LIVE_BAR.includes(tag) ? ['site/live/messages/index.ts'] : []),
    );
    const faults = [];
    for (const language of FURTHER_LANGUAGES) {
      const file = `components/languages/${language}/${tag}.ts`;
      const added = await addedBy(file, language);
      for (const { path, tableName } of used)
        if (added[tableName])
          faults.push(...listed(`${file}, ${tableName}`, englishOf(tableName), added[tableName]));
        else faults.push(`${file}: add the table ${tableName}, from ${path}`);
      for (const name of Object.keys(added))
        if (!used.some(({ tableName }) => tableName === name))
          faults.push(`${file}: remove the table ${name}`);
    }
    assertNone(faults);
  });

it('the printed phrases match the English, in every language that the desk speaks', () => {
  const files = readdirSync('core/report/phrases').flatMap((name) => /^(\w\w)\.ts$/.exec(name)?.[1] ?? []);
  assertNone(
    [...new Set([...files, ...FURTHER_LANGUAGES])].flatMap((language) =>
      PRINTED[language]
        ? listed(`core/report/phrases/${language}.ts`, PRINTED.en.phrases, PRINTED[language].phrases)
        : `core/report/phrases/index.ts: add ${language}`,
    ),
  );
});

it('finds each kind of fault', () => {
  const english = {
    legs: '{count} {count|leg|legs}',
    wins: 'Leg to {name}',
    suits: 'Dots,Bamboo',
    stop: 'Stop',
  };
  const table = { legs: '{count} {count|legs}', wins: 'Leg voor {naam}}', suits: 'Cirkels', go: 'Ga' };
  assert.deepEqual(
    [...faultsOfTable(english, table)],
    [
      'mend legs: "{count} {count|leg|legs}" (it must have two plural forms, as in {count|one|other})',
      'mend wins: "Leg to {name}" (it has a stray brace)',
      'mend wins: "Leg to {name}" (it lacks {name})',
      'mend wins: "Leg to {name}" (it has {naam}, which English lacks)',
      'mend suits: "Dots,Bamboo" (it must have 2 items)',
      'add stop: "Stop"',
      'remove go',
    ],
  );
});
