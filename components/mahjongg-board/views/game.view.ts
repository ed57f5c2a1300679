// Hands each view of the table what it needs from the session and the controllers.
import { nothing, type TemplateResult } from 'lit';
import type { Commands } from '../commands.ts';
import type { Coach } from '../controllers/coach.ts';
import type { Cursor } from '../controllers/cursor.ts';
import type { Fitter } from '../controllers/fitter.ts';
import type { Keys } from '../controllers/keys.ts';
import type { MessageLine } from '../controllers/message-line.ts';
import type { Motion } from '../controllers/motion.ts';
import type { Picker } from '../controllers/picker.ts';
import type { Review } from '../controllers/review.ts';
import type { Screens } from '../controllers/screens.ts';
import type { Translator } from '../messages/index.ts';
import { withoutPlaces } from '../names.ts';
import type { Session } from '../session.ts';
import type { Settings } from '../settings.ts';
import { boardView } from './board.view.ts';
import { endingView } from './ending.view.ts';
import { messageView } from './message.view.ts';
import { statusView } from './status.view.ts';
import { tableView } from './table.view.ts';

interface GameProps {
  t: Translator;
  locale: string;
  settings: Settings;
  commands: Commands;
  session: Session;
  line: MessageLine;
  fitter: Fitter;
  picker: Picker;
  cursor: Cursor;
  keys: Keys;
  coach: Coach;
  review: Review;
  screens: Screens;
  motion: Motion;
}

const showsLabels = ({ settings, keys }: GameProps): boolean => settings.labels || keys.isTyping;

function boardOf(props: GameProps): unknown {
  const { t, locale, settings, session, fitter, picker, cursor, keys, review, screens } = props;
  const { fit } = fitter;
  const { shown } = review;
  if (!fit) return nothing;
  return boardView({
    t,
    locale,
    tileSet: settings.tiles,
    slots: session.game.layout.slots,
    position: (shown ?? session).position,
    fit,
    places: picker.places,
    marks: shown ?? picker,
    cursor: shown ? undefined : cursor.tile,
    typed: keys.typed,
    showsLabels: showsLabels(props) && !shown,
    dimsBlocked: settings.dim ?? fit.turned,
    hidesFaces: screens.isPaused,
    onPick: (tile) => review.close() || picker.pick(tile),
  });
}

function messageOf(props: GameProps): TemplateResult {
  const { t, locale, settings, session, line, fitter, picker, coach, review, screens } = props;
  const { game, position } = session;
  const isPlaying = position.status === 'playing';
  const advice = game.puzzle ? 'advicePuzzle' : fitter.isTurned ? 'adviceTurned' : 'advice';
  const text = line.text || (isPlaying ? t(advice) : '');
  const showsLight = settings.light ? position.left : isPlaying && !game.puzzle;
  return messageView({
    t,
    locale,
    text: showsLabels(props) ? text : withoutPlaces(text),
    control: picker.awaitsAnswer ? 'answers' : coach.isShowing ? 'stop' : showsLight ? 'light' : undefined,
    isLightOn: settings.light,
    canWin: coach.canWin,
    onAnswer: (yes) => picker.answer(yes),
    onStop: () => coach.stopShowing(),
    onLight() {
      if (!settings.light) void screens.offerLight();
      else if (coach.canWin === false) void review.open();
      else screens.setUp();
    },
  });
}

export function gameView(props: GameProps): TemplateResult {
  const { t, locale, settings, commands, session, keys, review, motion } = props;
  const { game, position, outcome } = session;
  return tableView({
    commands,
    cloth: settings.cloth,
    status: statusView(t, locale, game, (review.shown ?? session).position),
    board: boardOf(props),
    ending: endingView({ t, locale, tileSet: settings.tiles, game, position, outcome, commands, review }),
    message: review.shown ? nothing : messageOf(props),
    onPointerDown() {
      motion.settle();
      keys.stopTyping();
    },
  });
}
