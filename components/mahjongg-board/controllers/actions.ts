import { commandsFor, type CommandName, type Commands } from '../commands.ts';
import type { Translator } from '../messages/index.ts';
import { summaryOf } from '../names.ts';
import type { Session } from '../session.ts';
import type { Coach } from './coach.ts';
import type { Dealer } from './dealer.ts';
import type { MessageLine } from './message-line.ts';
import type { Picker } from './picker.ts';
import type { Screens } from './screens.ts';

interface Needs {
  t: Translator;
  session: Session;
  line: MessageLine;
  picker: Pick<Picker, 'hint'>;
  coach: Coach;
  dealer: Pick<Dealer, 'offer' | 'again'>;
  screens: Screens;
}

/** Says what each command does. Gives the function that lists them, as the game then stands. */
export function createCommands({ t, session, line, picker, coach, dealer, screens }: Needs): () => Commands {
  const step = (moves: number, done: string): void => {
    session.goTo(session.game.played + moves);
    line.say(`${done} ${summaryOf(t, session)}`);
  };
  const newDeal = (): Promise<boolean> => dealer.offer({ layout: session.game.layout });

  const actions: Record<CommandName, () => unknown> = {
    undo: () => step(-1, t('undone')),
    redo: () => step(1, t('redone')),
    hint: () => picker.hint(),
    safeHint: () => coach.safeHint(),
    newDeal,
    again: () => dealer.again(),
    takeBack: () => coach.takeBack(),
    showMe: () => coach.showMe(),
    reshuffle: () => coach.reshuffle(),
    layouts: () => screens.layouts(),
    removed: () => screens.removed(),
    statistics: () => screens.statistics(),
    save: () => screens.save(),
    restore: () => screens.restore(),
    share: () => screens.share(),
    pause: () => screens.pause(),
    setUp: () => screens.setUp(),
    help: () => screens.help(commands()),
    quit: async () => (await newDeal()) && screens.layouts(),
    menu: () => screens.menu(commands()),
  };

  const commands = (): Commands =>
    commandsFor(t, session, (name) => {
      coach.stopShowing();
      actions[name]();
    });
  return commands;
}
