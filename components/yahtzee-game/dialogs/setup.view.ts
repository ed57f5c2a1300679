import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RULE_SETS } from '../../../core/yahtzee/rules.ts';
import {
  LEVELS,
  LONGEST_NAME,
  MOST_PLAYERS,
  type DiceSource,
  type Level,
  type Player,
  type Setup,
} from '../../../core/yahtzee/setup.ts';
import { checkbox, select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';

interface SetupProps {
  proposed: Setup;
  /** Where the dice come from, unless they are real. */
  rolledSource: DiceSource;
  /** Those of the game in hand, if it came from a link or is the day's. */
  sharedDice?: { seed: number; name?: string; isKept: boolean };
  /** Whether starting ends a game in progress. */
  leavesGame: boolean;
  onStart(setup: Setup): void;
  redraw(): void;
}

/** Chooses the next game's rules, players and dice. */
export function setupDialog(
  t: Translator,
  { proposed, rolledSource, sharedDice, leavesGame, onStart, redraw }: SetupProps,
): Dialog {
  const seats = Array.from({ length: MOST_PLAYERS }, (_, seat): Player => ({
    ...(proposed.players[seat] ?? { name: '' }),
  }));
  const form = {
    rules: proposed.rules,
    count: proposed.players.length,
    real: proposed.source === 'real',
    keepsDice: !!sharedDice?.isKept,
  };
  const change = <Target extends object>(target: Target, changes: Partial<Target>): void => {
    Object.assign(target, changes);
    redraw();
  };

  function start(): void {
    const source = form.real ? 'real' : rolledSource;
    const players = seats.slice(0, form.count).map((player) => ({ ...player, name: player.name.trim() }));
    const kept = form.keepsDice && { seed: sharedDice!.seed, source: 'fixed' as const };
    onStart({ ...proposed, rules: form.rules, players, source, ...kept });
  }

  // As the key goes down: on its way up, it may be the Enter that opened this dialog.
  function startOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
    event.preventDefault();
    start();
  }

  const kinds: [Level | undefined, string][] = [
    [undefined, t('person')],
    ...LEVELS.map((level): [Level, string] => [level, t('computer', { level: t(level) })]),
  ];

  const seatView = (player: Player, seat: number): TemplateResult =>
    html`<div class="seat">
        <input
          maxlength=${LONGEST_NAME}
          aria-label=${t('player', { number: seat + 1 })}
          placeholder=${player.level ? t(player.level) : t('player', { number: seat + 1 })}
          .value=${player.name}
          @input=${(event: Event) => change(player, { name: (event.target as HTMLInputElement).value })}
          @keydown=${startOnEnter}
        />
        ${select(t('playedBy'), kinds, player.level, (level) => change(player, { level }))}
      </div>
      ${when(player.level, (level) => html`<small>${t(`${level}Help`)}</small>`)}`;

  return {
    title: t('newGame'),
    render: () =>
      html`${select(
          t('rules'),
          RULE_SETS.map((rules) => [rules, t(rules)]),
          form.rules,
          (rules) => change(form, { rules }),
        )}
        <small>${t(`${form.rules}Rules`)}</small>
        ${select(
          t('players'),
          seats.map((_, seat) => [seat + 1, `${seat + 1}`]),
          form.count,
          (count) => change(form, { count }),
        )}
        ${seats.slice(0, form.count).map(seatView)}
        ${checkbox(t('realDice'), form.real, (real) => change(form, { real, keepsDice: false }))}
        ${when(sharedDice, ({ name }) => checkbox(name ?? t('sameDice'), form.keepsDice, (keepsDice) => change(form, { keepsDice, real: false })))}
        <div class="row pinned">
          <button class="primary" data-focus @click=${start}>${t(leavesGame ? 'startOver' : 'start')}</button>
        </div>`,
    handleKey: (event) => event.repeat && event.key === 'Enter',
  };
}
