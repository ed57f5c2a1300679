import { redo, undo } from '../../core/mahjongg/game.ts';
import { openDeals, openShare } from './dialogs/deals.ts';
import { openHelp, openMenu, openPause } from './dialogs/help.ts';
import { openRemoved, openStatistics } from './dialogs/records.ts';
import { openRestore, openSave } from './dialogs/saves.ts';
import { openSetUp } from './dialogs/set-up.ts';
import type { MahjonggBoard } from './mahjongg-board.ts';

export interface Command {
  label: string;
  /** Its plain key, then perhaps another. */
  keys: string[];
  icon: string;
  run(): void;
  disabled: boolean;
}

/** Each command's keys, and its icon. */
const BUTTONS = {
  undo: ['U F4', 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3'],
  redo: ['V F6', 'm15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3'],
  hint: ['H /', 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4'],
  safeHint: ['W', 'm12 3 8 3c0 7-2 12-8 15-6-3-8-8-8-15zM9 12l2 2 4-5'],
  newDeal: ['N', 'M6 3h12v18H6zm6 6v6m-3-3h6'],
  again: ['A', 'M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6'],
  takeBack: ['<', 'm11 6-7 6 7 6zm9 0-7 6 7 6z'],
  showMe: ['!', 'm7 4 12 8-12 8z'],
  reshuffle: ['*', 'M3 7h4l8 10h6M3 17h4l8-10h6m-3-3 3 3-3 3m0 4 3 3-3 3'],
  deals: ['+', 'M3 20v-5h18v5zm3-5v-5h12v5m-9-5V5h6v5'],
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

type Name = keyof typeof BUTTONS;

export type Commands = Record<Name, Command>;

/** Everything that the player can ask for, the most used first. Buttons, keys and the help all come from here. */
export function commandsOf(host: MahjonggBoard): Commands {
  const { t, play, picker, adviser, dealer } = host;
  const { game } = play;
  const isWon = !play.position.left;
  const step = (to: typeof undo, done: string) => () => {
    play.commit(to(game));
    host.say(`${done} ${play.summary}`);
  };
  const quit = async (): Promise<unknown> => (await dealer.offer({ layout: game.layout })) && openDeals(host);

  const actions: Record<Name, [label: string, act: () => unknown, disabled?: boolean]> = {
    undo: [t('undo'), step(undo, t('undone')), !game.played],
    redo: [t('redo'), step(redo, t('redone')), game.played === game.moves.length],
    hint: [t('hint'), () => picker.hint(), isWon],
    safeHint: [t('safeHint'), () => adviser.safeHint(), isWon],
    newDeal: [t('newDeal'), () => dealer.offer({ layout: game.layout })],
    again: [t('again'), () => dealer.again(), !game.moves.length],
    takeBack: [t('takeBack'), () => adviser.takeBack(), isWon],
    showMe: [t('showMe'), () => adviser.showMe(), isWon],
    reshuffle: [t('reshuffle'), () => adviser.reshuffle(), isWon],
    deals: [t('layouts'), () => openDeals(host)],
    removed: [t('removed'), () => openRemoved(host)],
    statistics: [t('statistics'), () => openStatistics(host)],
    save: [t('save'), () => openSave(host)],
    restore: [t('restore'), () => openRestore(host)],
    share: [t('share'), () => openShare(host)],
    pause: [t('pause'), () => openPause(host), isWon],
    setUp: [t('setUp'), () => openSetUp(host)],
    help: [t('help'), () => openHelp(host, commandsOf(host))],
    quit: [t('quit'), quit],
    menu: [t('menu'), () => openMenu(host, commandsOf(host))],
  };

  return Object.fromEntries(
    Object.entries(actions).map(([name, [label, act, disabled = false]]): [string, Command] => {
      const [keys, icon] = BUTTONS[name as Name];
      const run = (): void => {
        adviser.stopShowing();
        act();
      };
      return [name, { label, keys: keys.split(' '), icon, run, disabled }];
    }),
  ) as Commands;
}
