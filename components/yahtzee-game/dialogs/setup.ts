import { html, type TemplateResult } from 'lit';
import { RULE_SETS } from '../../../core/yahtzee/rules.ts';
import { LEVELS, MOST_PLAYERS, type Level, type Player } from '../../../core/yahtzee/setup.ts';
import { checkbox, select } from '../../shared/controls.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';

/** Chooses the next game's rules, players and dice. */
export function openSetup(host: YahtzeeGame): void {
  const { t, session } = host;
  const next = host.requests.nextSetup();
  const seats = Array.from({ length: MOST_PLAYERS }, (_, seat): Player => ({
    ...(next.players[seat] ?? { name: '' }),
  }));
  const form = { rules: next.rules, count: next.players.length, real: next.source === 'real' };
  const change = <Target extends object>(target: Target, changes: Partial<Target>): void => {
    Object.assign(target, changes);
    host.requestUpdate();
  };

  function start(): void {
    const source = form.real ? 'real' : host.requests.firstSetup().source;
    const players = seats.slice(0, form.count).map((player) => ({ ...player, name: player.name.trim() }));
    session.start({ ...next, rules: form.rules, players, source });
    host.focus();
  }

  const kinds: [Level | undefined, string][] = [
    [undefined, t('person')],
    ...LEVELS.map((level): [Level, string] => [level, t('computer', { level: t(level) })]),
  ];

  const seatView = (player: Player, seat: number): TemplateResult =>
    html`<div class="seat">
      <input
        maxlength="20"
        aria-label=${t('player', { number: seat + 1 })}
        placeholder=${t('player', { number: seat + 1 })}
        .value=${player.name}
        @input=${(event: Event) => change(player, { name: (event.target as HTMLInputElement).value })}
        @keyup=${(event: KeyboardEvent) => event.key === 'Enter' && start()}
      />
      ${select(t('playedBy'), kinds, player.level, (level) => change(player, { level }))}
    </div>`;

  host.dialogs.open({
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
        ${checkbox(t('realDice'), form.real, (real) => change(form, { real }))}
        <div class="row pinned">
          <button class="primary" data-focus @click=${start}>
            ${t(session.inProgress ? 'startOver' : 'start')}
          </button>
        </div>`,
    handleKey: (event) => event.repeat && event.key === 'Enter',
  });
}
