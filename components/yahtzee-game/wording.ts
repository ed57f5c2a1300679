// What the game says, on the table and to a screen reader.
import { seedOfDay } from '../../core/random.ts';
import { heldDice } from '../../core/yahtzee/choices.ts';
import { dayOf } from '../../core/yahtzee/daily.ts';
import { isYahtzee } from '../../core/yahtzee/dice.ts';
import {
  cardAt,
  computerToMove,
  currentRound,
  currentSeat,
  isOver,
  lastSeat,
  ROLLS_A_TURN,
  usesRealDice,
  whyNoRoll,
  type Game,
  type MoveRefusalCode,
} from '../../core/yahtzee/game.ts';
import type { Challenge } from '../../core/yahtzee/link.ts';
import { isUpper, jokerFor, RULES, yahtzeeBonusFor, type Row } from '../../core/yahtzee/rules.ts';
import type { Setup } from '../../core/yahtzee/setup.ts';
import { formatDate } from '../shared/translate.ts';
import { entrantsOf, playerName, senderName, type Entrant } from './entrants.ts';
import type { Language, Translator } from './messages/index.ts';

/** The game, and what the player is in the middle of. */
export interface Situation {
  game: Game;
  challenge?: Challenge;
  refusal?: MoveRefusalCode;
  asksToContinue: boolean;
  /** The faces of a real roll that are keyed in so far. */
  entry?: readonly number[];
  /** Whether this is the player's first game. */
  teaches: boolean;
}

const sentences = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

export const rowName = (t: Translator, { setup }: Game, row: Row): string =>
  t(row === 'yahtzee' && setup.rules === 'yatzy' ? 'yatzy' : row);

const rollNumber = (t: Translator, game: Game): string =>
  t('rollNumber', { number: ROLLS_A_TURN - game.rollsLeft });

export function turnAndRoll(t: Translator, game: Game): string {
  const turn = t('turn', { number: currentRound(game) + 1, count: RULES[game.setup.rules].rows.length });
  return game.dice.length ? `${turn} · ${rollNumber(t, game)}` : turn;
}

/** What sets this game's dice apart, if anything does. */
export function occasionOf({ t, locale }: Language, setup: Setup, challenge?: Challenge): string | undefined {
  if (challenge) return t('challengeFrom', { name: senderName(t, challenge) });
  const day = dayOf(setup);
  return (
    day &&
    (setup.seed === seedOfDay(new Date()) ? t('daily') : t('gameOfDay', { day: formatDate(locale, day) }))
  );
}

/** What a first game teaches, as it comes up. */
export function tipOf(
  t: Translator,
  { game, teaches, entry, refusal, asksToContinue }: Situation,
): string | undefined {
  if (!teaches || entry || refusal || asksToContinue || isOver(game)) return undefined;
  const seat = lastSeat(game);
  const { turns } = cardAt(game, seat);
  if (game.setup.players[seat].level) return undefined;
  if (!game.dice.length) {
    const isFirstUpper = turns.length > 0 && turns.findIndex(({ row }) => isUpper(row)) === turns.length - 1;
    return isFirstUpper ? t('bonusTip', { points: RULES[game.setup.rules].upperBonus }) : undefined;
  }
  if (turns.length || usesRealDice(game)) return undefined;
  return t(whyNoRoll(game) ? 'rowTip' : game.held.length ? 'heldTip' : 'holdTip');
}

export function outcomeOf({ t, locale }: Language, entrants: readonly Entrant[]): string {
  const winners = entrants.filter(({ place }) => place === 1);
  const names = new Intl.ListFormat(locale).format(winners.map(({ name }) => name));
  const values = { names, points: winners[0].card.total };
  return t(entrants.length < 2 ? 'finalScore' : winners.length < 2 ? 'wins' : 'tie', values);
}

function betweenTurns(language: Language, { game, challenge }: Situation): string {
  const { t } = language;
  const last = game.turns.at(-1);
  const hasCompany = game.setup.players.length > 1;
  return sentences(
    last && hasCompany && `${playerName(t, game, lastSeat(game))} –`,
    last &&
      t(last.points ? 'scored' : 'scoredNothing', { row: rowName(t, game, last.row), points: last.points }),
    last?.bonus && t('extraBonus', { points: last.bonus }),
    isOver(game)
      ? outcomeOf(language, entrantsOf(t, game, challenge))
      : hasCompany && t('toPlay', { name: playerName(t, game, currentSeat(game)) }),
  );
}

function yahtzeeNews(t: Translator, game: Game): string {
  const { setup, dice } = game;
  const rules = RULES[setup.rules];
  const { open, yahtzeeScored } = cardAt(game);
  const joker = jokerFor(rules, open, dice);
  const points = yahtzeeBonusFor(rules, yahtzeeScored, dice);
  return sentences(
    t('cheer', { row: rowName(t, game, 'yahtzee') }),
    points && t('extraBonus', { points }),
    joker && t(joker, { row: rowName(t, game, rules.rows[dice[0] - 1]) }),
  );
}

/** What has just happened, if anything worth telling has. */
export function newsOf(language: Language, situation: Situation): string {
  const { t } = language;
  const { game, refusal, asksToContinue, entry } = situation;
  if (asksToContinue) return t('welcomeBack');
  // For these two, the news of the joker or of the outcome says it better.
  if (refusal && refusal !== 'jokerForbids' && refusal !== 'gameOver') return t(refusal);
  if (entry) return '';
  if (!game.dice.length) return betweenTurns(language, situation);
  return isYahtzee(game.dice) ? yahtzeeNews(t, game) : '';
}

/** What to do next. */
export function promptOf(t: Translator, { game, entry }: Situation): string {
  if (computerToMove(game)) return t('playing', { name: playerName(t, game, currentSeat(game)) });
  if (entry) return t('keyIn');
  if (!game.dice.length) return t(usesRealDice(game) ? 'keyIn' : 'rollFirst');
  return t(whyNoRoll(game) ?? (usesRealDice(game) ? 'holdOrKeyIn' : 'holdOrScore'));
}

export function announcementOf(language: Language, situation: Situation): string {
  const { t } = language;
  const { game, refusal, asksToContinue, entry } = situation;
  if (entry?.length && !refusal) return entry.join(' ');
  if (refusal || asksToContinue || entry || !game.dice.length)
    return newsOf(language, situation) || promptOf(t, situation);
  if ('hold' in game.moves.at(-1)!) return t('holding', { dice: heldDice(game).join(', ') || '–' });
  return sentences(`${rollNumber(t, game)}: ${game.dice.join(', ')}.`, newsOf(language, situation));
}
