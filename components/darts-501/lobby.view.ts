import { css, html, type TemplateResult } from 'lit';
import { button } from '../shared/controls.ts';
import type { Darts501 } from './darts-501.ts';
import { keyButton } from './pad.view.ts';
import { LINE_UPS, type Hand } from './saved-game.ts';
import { exportSeason, openAddPlayers, openNewSeason } from './season/index.ts';
import { seasonMessages } from './season/messages/index.ts';
import { describeGame, openSetUp } from './set-up.ts';
import { pairing, sideStates } from './sides.ts';

/** With no season yet: two names, both optional, and straight to the board. */
export function welcomeView(host: Darts501): TemplateResult {
  const { t } = host;
  const onKey = ({ key }: KeyboardEvent): unknown => key === 'Enter' && host.quickStart();
  return html`<div class="question">
      <b class="score">${host.saved.choices.start ?? 501}</b>
      <h2>${t('whoPlays')}</h2>
      <div class="row">
        ${[1, 2].map((number) => {
          const label = t('player', { number });
          return html`<input size="10" aria-label=${label} placeholder=${label} @keydown=${onKey} />`;
        })}
      </div>
    </div>
    <div class="row answers">${keyButton(t('gameOn'), '↵', () => host.quickStart(), 'go')}</div>
    <div class="row">
      ${button(t('alone'), () => host.quickStart('alone'))}
      ${button(seasonMessages(host.locale)('newSeason'), () => openNewSeason(host))}
    </div>`;
}

function resumeButton(host: Darts501, hand: Hand): unknown {
  const season = host.seasons.all.get(hand.match!.season);
  const scores =
    season && sideStates(season, hand.match!).map(({ name, remaining }) => `${name} ${remaining}`);
  const resume = (): void => {
    host.seasons.select(hand.match!.season);
    host.saved.takeUp(hand);
    host.scorer.resume();
    host.choose({});
  };
  return scores && button(host.t('resume', { scores: scores.join(' – ') }), resume);
}

export function lobbyView(host: Darts501): TemplateResult {
  const { lobby, seasons, scorer, saved, t } = host;
  const seasonText = seasonMessages(host.locale);
  const { people, picked, terms, isReady, typed } = lobby;
  const key = (label: string, key: string, hint: string, classes?: string): TemplateResult =>
    keyButton(label, hint, () => lobby.press(key), classes);
  return html`<h2>${t('whoPlays')} ${typed.value || ''}</h2>
    <div class="row line-ups">
      ${LINE_UPS.map(
        (lineUp) =>
          html`<button
            aria-pressed=${lineUp === saved.choices.lineUp}
            @click=${() => host.choose({ lineUp })}
          >
            ${t(lineUp)}
          </button>`,
      )}
    </div>
    ${saved.choices.lineUp === 'alone' ? host.coach.opponentView(saved.choices.computer, (computer) => host.choose({ computer })) : ''}
    <div class="people">
      ${people.map(
        ({ id, name }, index) =>
          html`<button aria-pressed=${picked.includes(id)} @click=${() => lobby.pick(id)}>
            <i>${index + 1}</i> ${name}
          </button>`,
      )}
      ${button(seasonText('addPlayers'), () => openAddPlayers(host), 'add')}
    </div>
    ${
      seasons.needsExport
        ? html`<p class="reminder">
            ${seasonText('atRisk')} ${button(seasonText('export'), () => exportSeason(host))}
          </p>`
        : ''
    }
    <div class="row">
      ${saved.waiting.map((hand) => resumeButton(host, hand))}
      ${button(describeGame(host, terms), () => openSetUp(host))} ${key(seasonText('statistics'), '0', '0')}
      ${scorer.last ? key(t('reopen'), 'r', '/') : ''}
    </div>
    <div class="question">
      <h2>${pairing(seasons.current!, terms.sides)}</h2>
      <p>${t('firstThrows')}</p>
    </div>
    <fieldset class="row answers" ?disabled=${!isReady}>
      ${terms.sides[1] ? key(t('swap'), '*', '*') : ''} ${key(t('gameOn'), 'Enter', '↵', 'go')}
    </fieldset>`;
}

export const lobbyStyles = css`
  .lobby {
    display: flex;
    flex-direction: column;
    gap: 0;
    padding-inline: max(8px, 50% - 22em);
  }
  .lobby .row {
    margin: 4px 0;
    padding: 0;
    border: 0;
  }
  .lobby input {
    flex: 1 0 6em;
    height: 2.6em;
    font-size: 1.2em;
    text-align: center;
  }
  .lobby ::placeholder {
    color: var(--dim);
  }
  .people {
    flex: 1 1 0;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 6px;
    align-content: start;
    min-height: 100px;
    margin: 8px 0;
    overflow: auto;
  }
  .people button {
    height: max(44px, 3em);
    overflow: hidden;
    line-height: 1.1;
    text-align: left;
    text-overflow: ellipsis;
  }
  .slate .add {
    border-style: dashed;
    background: none;
    font-weight: 400;
  }
  .lobby select {
    background: var(--paper);
    color: var(--ink);
  }
  .line-ups {
    font-size: 0.85em;
  }
  .people i {
    margin-right: 0.3em;
    font-weight: 400;
  }
  .people ~ .question {
    flex: none;
    gap: 0;
    margin: 0.3em 0;
  }
  .reminder {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    color: var(--dim);
    font-size: 0.85em;
  }
  .reminder button {
    flex: none;
  }
`;
