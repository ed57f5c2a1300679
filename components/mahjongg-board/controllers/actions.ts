import { commandsFor, type CommandName, type Commands } from '../commands.ts';
import type { Translator } from '../messages/index.ts';
import { summaryOf } from '../names.ts';
import type { Session } from '../session.ts';
import type { Coach } from './coach.ts';
import type { Dealer } from './dealer.ts';
import type { MessageLine } from './message-line.ts';
import type { Picker } from './picker.ts';
import type { Review } from './review.ts';
import type { Screens } from './screens.ts';
import type { Workshop } from './workshop.ts';
import type { Zoom } from './zoom.ts';

interface Needs {
  t: Translator;
  session: Session;
  line: MessageLine;
  picker: Pick<Picker, 'hint'>;
  coach: Coach;
  dealer: Pick<Dealer, 'offerNext' | 'again'>;
  review: Review;
  zoom: Zoom;
  screens: Screens;
  workshop: Workshop;
}

/** Says what each command does. Gives the function that lists them, as the game then stands. */
export function createCommands(needs: Needs): () => Commands {
  const { t, session, line, picker, coach, dealer, review, zoom, screens, workshop } = needs;
  const step = (moves: number, done: string): void => {
    session.goTo(session.game.played + moves);
    line.say(`${done} ${summaryOf(t, session)}`);
  };
  const newDeal = (): Promise<boolean> => dealer.offerNext();

  const actions: Record<CommandName, () => unknown> = {
    undo: () => step(-1, t('undone')),
    redo: () => step(1, t('redone')),
    hint: () => picker.hint(),
    safeHint: () => coach.safeHint(),
    newDeal,
    again: () => dealer.again(),
    takeBack: () => review.takeBack(),
    review: () => review.open(),
    zoom: () => zoom.step(),
    today: () => screens.calendar(),
    puzzles: () => screens.puzzles(),
    editor: () => workshop.editor(),
    showMe: () => coach.showMe(),
    reshuffle: () => coach.reshuffle(),
    layouts: () => workshop.layouts(),
    removed: () => screens.removed(),
    statistics: () => screens.statistics(),
    save: () => screens.save(),
    restore: () => screens.restore(),
    share: () => screens.share(),
    pause: () => screens.pause(),
    setUp: () => screens.setUp(),
    help: () => screens.help(commands()),
    quit: async () => (await newDeal()) && workshop.layouts(),
    menu: () => screens.menu(commands()),
  };

  const commands = (): Commands =>
    commandsFor(t, session, (name) => {
      coach.stopShowing();
      if (name !== 'zoom') review.close();
      actions[name]();
    });
  return commands;
}
