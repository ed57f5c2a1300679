import { css, html, type TemplateResult } from 'lit';
import { button } from '../../shared/controls.ts';
import { chosenStart } from '../attributes.ts';
import type { Darts501 } from '../darts-501.ts';
import { resumeItems } from '../dialogs/main-menu.ts';
import { keyButton } from './pad.view.ts';
import { LINE_UPS } from '../controllers/saved-game.ts';
import { exportSeason, openAddPlayers, openSeasons } from '../../season/index.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { computerItem, describeGame, openSetUp } from '../dialogs/set-up.ts';
import { pairing } from '../sides.ts';

/** With no season yet: two names, both optional, and straight to the board. */
export function welcomeView(host: Darts501): TemplateResult {
  const { t } = host;
  const onKey = ({ key }: KeyboardEvent): unknown => key === 'Enter' && host.lobby.start();
  return html`<div class="question">
      <b class="score">${chosenStart(host) ?? 501}</b>
      <h2>${t('whoPlays')}</h2>
      <div class="row">
        ${[1, 2].map((number) => {
          const label = t('player', { number });
          return html`<input size="10" aria-label=${label} placeholder=${label} @keydown=${onKey} />`;
        })}
      </div>
    </div>
    <div class="row answers">${keyButton(t('gameOn'), '↵', () => host.lobby.start(), 'go')}</div>
    <div class="row">
      ${button(t('alone'), () => host.lobby.quickStart('alone'))}
      ${button(seasonMessages(host.locale)('seasons'), () => openSeasons(host))}
    </div>`;
}

export function lobbyView(host: Darts501): TemplateResult {
  const { lobby, seasons, saved, t } = host;
  const seasonText = seasonMessages(host.locale);
  const { people, picked, terms, isReady, typed } = lobby;
  const key = (label: string, key: string, hint: string, classes?: string): TemplateResult =>
    keyButton(label, hint, () => lobby.press(key), classes);
  return html`<h2>${t('whoPlays')} ${typed.value || ''}</h2>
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
    <div class="row">
      ${resumeItems(host).map((item) => button(...item))}
      ${saved.choices.lineUp === 'alone' ? button(...computerItem(host)) : ''}
      ${button(describeGame(host, terms), () => openSetUp(host))} ${key(seasonText('statistics'), '0', '0')}
    </div>
    <fieldset ?disabled=${!isReady}>
      <h2>${pairing(seasons.current!, terms.sides)}</h2>
      <p>${t('firstThrows')}</p>
      <div class="row answers">
        ${terms.sides[1] ? key(t('swap'), '*', '*') : ''} ${key(t('gameOn'), 'Enter', '↵', 'go')}
      </div>
    </fieldset>`;
}

export const lobbyStyles = css`
  .lobby {
    display: flex;
    flex-direction: column;
    gap: 0;
    padding: 0 max(8px, 50% - 22em);
    scroll-padding-bottom: 10em;
  }
  .lobby .row {
    margin: 4px 0;
  }
  fieldset {
    position: sticky;
    bottom: 0;
    min-width: 0;
    margin: 0;
    padding: 4px 0;
    border: 0;
    border-top: 2px solid #fff4;
    background: var(--slate);
    text-align: center;
  }
  .slate fieldset h2 {
    font-size: 1.4em;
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
    flex: 1 0 auto;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 6px;
    align-content: start;
    margin: 8px 0;
  }
  .people button {
    height: max(44px, 3em);
    overflow: hidden;
    white-space: nowrap;
    text-align: left;
    text-overflow: ellipsis;
  }
  .slate .add {
    border-style: dashed;
    background: none;
    font-weight: 400;
    line-height: 1;
    white-space: normal;
  }
  .people ~ .row {
    font-size: 0.85em;
  }
  .people i {
    margin-right: 0.3em;
    font-weight: 400;
  }

  .reminder {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    font-size: 0.85em;
  }
  .reminder button {
    flex: none;
  }
`;
