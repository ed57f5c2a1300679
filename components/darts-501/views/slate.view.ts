import { html, type TemplateResult } from 'lit';
import { currentLeg } from '../../../core/darts/match.ts';
import { button, iconButton } from '../../shared/controls.ts';
import { chalkView } from './chalk.view.ts';
import type { Darts501 } from '../darts-501.ts';
import { lobbyView, welcomeView } from './lobby.view.ts';
import { nextEntryMode, openMainMenu } from '../dialogs/main-menu.ts';
import { keyButton, padView, watchView } from './pad.view.ts';
import { questionView } from './question.view.ts';
import { scoresView } from './scores.view.ts';
import { joinFacts } from '../../season/describe.ts';
import { describeGame } from '../dialogs/set-up.ts';

function matchView(host: Darts501): TemplateResult {
  const { step, mode } = host.entry;
  const isWatching = step === 'computer' || host.opponent.darts.length > 0;
  const view = isWatching ? watchView : step === 'visit' ? padView : questionView;
  return html`${scoresView(host)}
    <div class="pad ${mode === 'board' ? 'drawn' : ''}" part="keypad">${view(host)}</div>
    ${chalkView(host)}`;
}

/** The whole chalkboard: a bar, and under it the match or the lobby. */
export function slateView(host: Darts501): TemplateResult {
  const { scorer, seasons, saved, t } = host;
  const { match } = scorer;
  const limit = match && currentLeg(match).dartLimit;
  const heading = [
    match && describeGame(host, match),
    limit && t('limit', { limit }),
    seasons.current?.settings.title,
  ];

  // A button left with the focus after a tap would take the keypad's next Enter for itself.
  function keepKeys(event: MouseEvent): void {
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    host.focusStage();
  }
  return html`<div class="slate ${match ? '' : 'lobby'}" part="slate" @mousedown=${keepKeys}>
    <div class="bar">
      <span data-key="+">${iconButton(t('menu'), 'M4 6h16M4 12h16M4 18h16', () => openMainMenu(host))}</span>
      <p>${joinFacts(...heading)}</p>
      ${match ? button(`⇄ ${t(saved.choices.entry)}`, () => nextEntryMode(host)) : scorer.last && keyButton(t('reopen'), '/', () => host.lobby.press('r'))}
    </div>
    ${match ? matchView(host) : seasons.current ? lobbyView(host) : welcomeView(host)}
  </div>`;
}
