// Everything that the player can ask for. Buttons, keys and the help all come from here.
import type { Game, Position } from '../../core/mahjongg/types.ts';
import type { Translator } from './messages/index.ts';

export interface Command {
  name: CommandName;
  label: string;
  /** Its plain key, then perhaps another. */
  keys: string[];
  icon: string;
  run(): void;
  disabled: boolean;
}

/** Each command's keys and icon, under the name of its label. */
const BUTTONS = {
  undo: ['U F4', 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3'],
  redo: ['V F6', 'm15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3'],
  hint: ['H /', 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4'],
  safeHint: ['W', 'm12 3 8 3c0 7-2 12-8 15-6-3-8-8-8-15zM9 12l2 2 4-5'],
  newDeal: ['N', 'M6 3h12v18H6zm6 6v6m-3-3h6'],
  again: ['A', 'M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6'],
  takeBack: ['<', 'm11 6-7 6 7 6zm9 0-7 6 7 6z'],
  review: ['>', 'M4 20V4m0 16h16M8 8l4 3 3-2 5 7'],
  showMe: ['!', 'm7 4 12 8-12 8z'],
  reshuffle: ['*', 'M3 7h4l8 10h6M3 17h4l8-10h6m-3-3 3 3-3 3m0 4 3 3-3 3'],
  zoom: [',', 'M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10h6m-3-3v6'],
  today: ['@', 'M4 5h16v16H4zm0 5h16M8 3v4m8-4v4m-7 8 2 2 4-4'],
  puzzles: ['#', 'M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z'],
  editor: ['%', 'm4 20 1-5L16 4l4 4L9 19zm9-13 4 4'],
  layouts: ['+', 'M3 20v-5h18v5zm3-5v-5h12v5m-9-5V5h6v5'],
  removed: ['T F2', 'M3 6h7v12H3zm11 0h7v12h-7z'],
  statistics: ['Z F5', 'M5 20v-7m7 7V4m7 16V9'],
  save: ['S', 'M12 3v12m-5-5 5 5 5-5M4 20h16'],
  restore: ['R', 'M3 19V5h6l2 3h10v11z'],
  share: ['=', 'M21 3 3 10l7 4 4 7zM10 14l5-5'],
  pause: ['P', 'M8 5v14m8-14v14'],
  setUp: ['X F3', 'M4 7h16M4 17h16M9 4v6m6 4v6'],
  help: ['? F1', 'M12 3a9 9 0 1 0 .1 0M9 10a3 3 0 1 1 3 3m0 4v.1'],
  quit: ['Q', 'M10 4H4v16h6m0-8h11m-4-4 4 4-4 4'],
  menu: ['.', 'M4 6h16M4 12h16M4 18h16'],
};

export type CommandName = keyof typeof BUTTONS;

export type Commands = Record<CommandName, Command>;

export const iconOf = (name: CommandName): string => BUTTONS[name][1];

/** A small box leaves out some of these, which the menu has too. */
export const BAR: CommandName[] = [
  'undo',
  'redo',
  'hint',
  'safeHint',
  'zoom',
  'newDeal',
  'today',
  'puzzles',
  'layouts',
  'menu',
];

export const MENU = [
  ['playGroup', ['newDeal', 'again', 'puzzles', 'editor', 'quit']],
  ['solverGroup', ['safeHint', 'review', 'takeBack', 'showMe', 'reshuffle']],
  ['gameGroup', ['redo', 'pause', 'removed', 'save', 'restore']],
  ['moreGroup', ['share', 'setUp', 'statistics', 'help']],
] as const;

const NEED_TILES: CommandName[] = ['hint', 'safeHint', 'review', 'takeBack', 'showMe', 'reshuffle', 'pause'];

function isDisabled(name: CommandName, { played, moves, puzzle }: Game, { left }: Position): boolean {
  if (name === 'reshuffle' && puzzle) return true;
  if (name === 'undo') return !played;
  if (name === 'redo') return played === moves.length;
  if (name === 'again') return !moves.length;
  return !left && NEED_TILES.includes(name);
}

export function commandsFor(
  t: Translator,
  { game, position }: { game: Game; position: Position },
  run: (name: CommandName) => void,
): Commands {
  const commands = (Object.keys(BUTTONS) as CommandName[]).map((name): [CommandName, Command] => {
    const [keys, icon] = BUTTONS[name];
    const disabled = isDisabled(name, game, position);
    return [
      name,
      {
        name,
        label: t(name === 'newDeal' && game.puzzle ? 'nextPuzzle' : name),
        keys: keys.split(' '),
        icon,
        run: () => run(name),
        disabled,
      },
    ];
  });
  return Object.fromEntries(commands) as Commands;
}
