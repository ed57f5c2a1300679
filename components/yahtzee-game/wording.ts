// What the game says, on the table and to a screen reader.
import { heldDice } from '../../core/yahtzee/choices.ts';
import { isYahtzee } from '../../core/yahtzee/dice.ts';
import {
  cardAt,
  isOver,
  ROLLS_A_TURN,
  roundOf,
  seatOf,
  whyNoRoll,
  type Game,
} from '../../core/yahtzee/game.ts';
import { jokerFor, RULES, yahtzeeBonusFor, type Row } from '../../core/yahtzee/rules.ts';
import { stateOf } from './state.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

const sentences = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

export const rowName = ({ t, session }: YahtzeeGame, row: Row): string =>
  t(row === 'yahtzee' && session.game.setup.rules === 'yatzy' ? 'yatzy' : row);

export function playerName({ t, session }: YahtzeeGame, seat: number): string {
  const { name, level } = session.game.setup.players[seat];
  return name || (level ? t(level) : t('player', { number: seat + 1 }));
}

export function momentOf({ t }: YahtzeeGame, game: Game): string {
  const turn = t('turn', { number: roundOf(game) + 1, count: RULES[game.setup.rules].rows.length });
  return game.dice.length ? `${turn} · ${t('rollNumber', { number: ROLLS_A_TURN - game.rollsLeft })}` : turn;
}

function outcome(host: YahtzeeGame): string {
  const { players, winners } = stateOf(host.session.game);
  const names = new Intl.ListFormat(host.locale).format(winners.map((seat) => playerName(host, seat)));
  const values = { names, points: players[winners[0]].total };
  return host.t(players.length < 2 ? 'finalScore' : winners.length < 2 ? 'wins' : 'tie', values);
}

function betweenTurns(host: YahtzeeGame): string {
  const { t, session } = host;
  const { game } = session;
  const last = game.turns.at(-1);
  const hasCompany = game.setup.players.length > 1;
  return sentences(
    last && hasCompany && `${playerName(host, session.lastSeat)} –`,
    last &&
      t(last.points ? 'scored' : 'scoredNothing', { row: rowName(host, last.row), points: last.points }),
    last?.bonus && t('extraBonus', { points: last.bonus }),
    isOver(game) ? outcome(host) : hasCompany && t('toPlay', { name: playerName(host, seatOf(game)) }),
  );
}

function yahtzeeNews(host: YahtzeeGame): string {
  const { setup, dice } = host.session.game;
  const rules = RULES[setup.rules];
  const { open, yahtzeeScored } = cardAt(host.session.game);
  const joker = jokerFor(rules, open, dice);
  const points = yahtzeeBonusFor(rules, yahtzeeScored, dice);
  return sentences(
    host.t('cheer', { row: rowName(host, 'yahtzee') }),
    points && host.t('extraBonus', { points }),
    joker && host.t(joker, { row: rowName(host, rules.rows[dice[0] - 1]) }),
  );
}

/** What has just happened, if anything worth telling has. */
export function newsOf(host: YahtzeeGame): string {
  const { game, refusal, resumed } = host.session;
  if (resumed) return host.t('welcomeBack');
  if (refusal && refusal !== 'jokerForbids' && refusal !== 'gameOver') return host.t(refusal);
  if (host.pad.entry) return '';
  if (!game.dice.length) return betweenTurns(host);
  return isYahtzee(game.dice) ? yahtzeeNews(host) : '';
}

/** What to do next. */
export function promptOf(host: YahtzeeGame): string {
  const { t, session, pad } = host;
  const { game, level } = session;
  if (level) return t('playing', { name: playerName(host, seatOf(game)) });
  if (pad.isListening) return t('keyIn');
  if (!game.dice.length) return t('rollFirst');
  const refusal = whyNoRoll(game);
  return refusal ? t(refusal) : t(pad.isInUse ? 'holdOrKeyIn' : 'holdOrScore');
}

export function announcementOf(host: YahtzeeGame): string {
  const { t, session } = host;
  const { game, refusal } = session;
  if (refusal || !game.dice.length) return newsOf(host) || promptOf(host);
  if ('hold' in game.moves.at(-1)!) return t('holding', { dice: heldDice(game).join(', ') || '–' });
  const roll = t('rollNumber', { number: ROLLS_A_TURN - game.rollsLeft });
  return sentences(`${roll}: ${game.dice.join(', ')}.`, newsOf(host));
}
