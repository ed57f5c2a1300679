import { html } from 'lit';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import { currentLeg, scoreOf, seat } from '../../../core/darts/match.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import { openCoach } from '../coach/index.ts';
import type { Darts501 } from '../darts-501.ts';
import { ENTRY_MODES } from '../controllers/saved-game.ts';
import { canPlayIn } from '../season-link.ts';
import { openGames, openPlayers, openSeasons, openStatistics } from '../../season/index.ts';
import { closing, labelled, openMenu, openNote, type MenuItem } from '../../season/forms/menu.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { after, openSetUp } from './set-up.ts';
import { peopleOn, sideStates } from '../sides.ts';
import { turnsOf } from '../turns.ts';

export const nextEntryMode = (host: Darts501): void =>
  host.choose({ entry: after(ENTRY_MODES, host.saved.choices.entry) });

/** Every route with a following, by default for the side at the line. */
export function openRoutes(host: Darts501, side = host.state.thrower): void {
  const turn = turnsOf(host.scorer.season, host.scorer.match!)[side!];
  if (!turn) return;
  const routes = checkoutRoutes(turn.remaining, turn.dartsLeft, turn.out);
  openNote(host, labelled(host, host.t('routes'), turn.remaining), () =>
    routes.length
      ? routes.map((route) => html`<h3>${route.join(' ')}</h3>`)
      : seasonMessages(host.locale)('nothingYet'),
  );
}

/** The leg's visits, the latest first, for choosing one to correct without a pointer. */
function openVisits(host: Darts501): void {
  const { t, scorer, entry, dialogs } = host;
  const match = scorer.match!;
  const { sides } = host.state;
  const items = scoreOf(match).visits.map(({ side, points, bust, remaining }, index): MenuItem => [
    labelled(host, sides[seat(currentLeg(match), side)].name, `${bust ? t('bust') : points} → ${remaining}`),
    () => {
      dialogs.closeAll();
      entry.correct(index);
    },
  ]);
  openMenu(host, t('correctVisit'), () => items.toReversed());
}

/** An item for each match that waits, here or in another tab. */
export const resumeItems = (host: Darts501): MenuItem[] =>
  host.saved.waiting.flatMap((hand): MenuItem[] => {
    const match = hand.match!;
    const season = host.seasons.all.get(match.season);
    if (!canPlayIn(match, season)) return [];
    const scores = sideStates(season!, match).map(({ name, remaining }) => `${name} ${remaining}`);
    function resume(): void {
      host.dialogs.closeAll();
      host.seasons.select(match.season);
      host.saved.takeUp(hand);
      host.scorer.resume();
    }
    return [[host.t('resume', { scores: scores.join(' – ') }), resume]];
  });

export function openMainMenu(host: Darts501): void {
  const { t, scorer, seasons, saved, entry, coach } = host;
  const seasonText = seasonMessages(host.locale);
  const shared = sharedMessages(host.locale);
  const atBoard = (): ReturnType<typeof peopleOn> =>
    (scorer.match ?? host.lobby.terms).sides.flatMap((side) => peopleOn(scorer.season, side));

  const whilePlaying: MenuItem[] = [
    [t('correctVisit'), () => host.state.winner === null && openVisits(host)],
    [t('routes'), () => openRoutes(host)],
    [t('stop'), closing(host, () => entry.confirmStop())],
  ];
  const inLobby: MenuItem[] = [
    [t('setUp'), () => openSetUp(host)],
    [seasonText('games'), () => openGames(host)],
    [seasonText('seasons'), () => openSeasons(host)],
  ];
  const fullScreen: MenuItem = [t('fullScreen'), closing(host, () => host.screen.toggleFull())];

  // An item keeps its number, so that a chalker's fingers can learn it.
  openMenu(host, t('menu'), () =>
    seasons.current
      ? [
          [seasonText('statistics'), () => openStatistics(host)],
          [seasonText('players'), () => openPlayers(host)],
          ...(scorer.match ? whilePlaying : inLobby),
          [labelled(host, t('entry'), t(saved.choices.entry)), () => nextEntryMode(host)],
          [
            labelled(host, t('caller'), shared(saved.choices.caller ? 'yes' : 'no')),
            () => host.choose({ caller: !saved.choices.caller }),
          ],
          fullScreen,
          [t('coach'), () => openCoach(coach, atBoard())],
          ...(scorer.match ? [] : resumeItems(host)),
        ]
      : [inLobby[2], fullScreen],
  );
}
