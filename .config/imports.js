// Who may import whom, for dependency-cruiser. An import of types counts like any other.

/** Each game's folders in core/ and components/. */
const GAMES = {
  yahtzee: 'core/yahtzee|components/yahtzee-game',
  darts: 'core/(darts|season|league|import|report|live)|components/(darts-[^/]+|season)',
  mahjongg: 'core/mahjongg|components/mahjongg-board',
};
const within = (...folders) => `^(${folders.join('|')})/`;
const everyGame = Object.values(GAMES);

/** An element's folder is named after its tag, so it has a hyphen. */
const ELEMENT = 'components/[^/]+-[^/]+';

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

export default {
  forbidden: [
    forbid('no-circle', '.', { circular: true }),
    forbid('no-missing-file', '.', { couldNotResolve: true }),

    forbid('core-imports-no-layer', within('core'), { path: within('components', 'cli', 'site') }),
    forbid('components-import-only-core', within('components'), { path: within('cli', 'site') }),
    forbid('cli-imports-only-core', within('cli'), { path: within('components', 'site') }),
    forbid('site-imports-no-cli', within('site'), { path: within('cli') }),
    forbid('only-cli-uses-node', within('core', 'components', 'site'), { dependencyTypes: ['core'] }),
    forbid('core-uses-no-lit', within('core'), { path: 'node_modules/@?lit' }),

    forbid('no-element-imports-another', '^(components/[^/]+)/', { path: within(ELEMENT), pathNot: '^$1/' }),
    forbid('shared-code-knows-no-game', '^(core/[^/]+$|components/shared/)', { path: within(...everyGame) }),
    forbid('cli-knows-only-darts', within('cli'), { path: within(GAMES.yahtzee, GAMES.mahjongg) }),
    ...everyGame.map((game) =>
      forbid('no-game-imports-another', within(game), { path: within(...everyGame), pathNot: within(game) }),
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
