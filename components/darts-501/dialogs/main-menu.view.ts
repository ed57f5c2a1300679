import { closing, labelled, openMenu, type Listed, type MenuItem } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { messages } from '../messages/index.ts';
import type { Choices } from '../stored/choices.ts';

interface MainMenu {
  hasSeason: boolean;
  isPlaying: boolean;
  canCorrect: boolean;
  hasRoutes: boolean;
  choices: Pick<Choices, 'entry' | 'caller'>;
  entries: MenuItem[];
}

type Actions = Record<
  | 'statistics'
  | 'players'
  | 'correctVisit'
  | 'routes'
  | 'stop'
  | 'setUp'
  | 'games'
  | 'seasons'
  | 'nextEntryMode'
  | 'toggleCaller'
  | 'toggleFullScreen'
  | 'coach',
  () => unknown
>;

export function openMainMenu(context: FormContext, read: () => MainMenu, actions: Actions): void {
  const t = messages(context.locale);
  const seasonText = seasonMessages(context.locale);
  const seasons: MenuItem = [seasonText('seasons'), actions.seasons];
  const fullScreen: MenuItem = [t('fullScreen'), closing(context, actions.toggleFullScreen)];
  const inLobby: MenuItem[] = [[t('setUp'), actions.setUp], [seasonText('games'), actions.games], seasons];

  // An item keeps its number, so that a chalker's fingers can learn it.
  openMenu(context, t('menu'), () => {
    const { hasSeason, isPlaying, canCorrect, hasRoutes, choices, entries } = read();
    if (!hasSeason) return [seasons, fullScreen, inLobby[0], ...entries];
    const whilePlaying: Listed[] = [
      [t('correctVisit'), canCorrect && actions.correctVisit],
      [t('routes'), hasRoutes && actions.routes],
      [t('stop'), closing(context, actions.stop)],
    ];
    const callerIsOn = sharedMessages(context.locale)(choices.caller ? 'yes' : 'no');
    return [
      [seasonText('statistics'), actions.statistics],
      [seasonText('players'), actions.players],
      ...(isPlaying ? whilePlaying : inLobby),
      [labelled(context, t('entry'), t(choices.entry)), actions.nextEntryMode],
      [labelled(context, t('caller'), callerIsOn), actions.toggleCaller],
      fullScreen,
      [t('coach'), actions.coach],
      ...entries,
    ];
  });
}
