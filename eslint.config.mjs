import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (files, folders, packages = []) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^\\.\\./(.*/)?(${folders.join('|')})/`,
            message: 'Imports point one way, site → components → core ← cli, and no game imports another.',
          },
          ...packages.map((name) => ({ regex: `^${name}`, message: 'This layer must run without it.' })),
        ],
      },
    ],
  },
});

const GAMES = {
  yahtzee: { core: ['yahtzee'], components: ['yahtzee-game'] },
  darts: {
    core: ['darts', 'season', 'league', 'import', 'report'],
    components: ['darts-501', 'darts-standings', 'season'],
  },
  mahjongg: { core: ['mahjongg'], components: ['mahjongg-board'] },
};
const foldersOf = (games) => games.flatMap((game) => [...game.core, ...game.components]);
const everyGame = Object.values(GAMES);
const ABOVE_CORE = ['components', 'cli', 'site'];
const NOT_IN_CORE = ['node:', 'lit'];

const importDirections = [
  forbid(['core/*.ts'], ABOVE_CORE, NOT_IN_CORE),
  forbid(['components/shared/**'], ['cli', 'site', ...foldersOf(everyGame)], ['node:']),
  forbid(['cli/**'], ['components', 'site', 'yahtzee', 'mahjongg']),
  forbid(['site/**'], ['cli'], ['node:']),
  ...everyGame.flatMap((game) => {
    const others = foldersOf(everyGame.filter((other) => other !== game));
    const within = (layer) => game[layer].map((folder) => `${layer}/${folder}/**`);
    return [
      forbid(within('core'), [...ABOVE_CORE, ...others], NOT_IN_CORE),
      forbid(within('components'), ['cli', 'site', ...others], ['node:']),
    ];
  }),
];

export default ts.config(
  { ignores: ['dist/'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['test/components/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error', eqeqeq: 'error' },
  },
  {
    files: ['components/**/*.ts'],
    extends: [lit['flat/recommended'], wc['flat/recommended']],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TemplateElement[value.raw=/\\sstyle=|<style/]',
          message: 'A strict Content Security Policy blocks this: bind the property, `.style=${…}`.',
        },
      ],
    },
  },
  {
    files: ['core/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer', 'indexedDB'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance comes in as an argument.' },
        { object: 'Date', property: 'now', message: 'Time comes in as an argument.' },
      ],
    },
  },
  ...importDirections,
);
