// A cup tie that is one match, and not a card.
import type { Tie } from '../../../core/league/cups/types.ts';
import { lengthOf, type Play } from '../../../core/league/night/play.ts';
import { rosterOf } from '../../../core/league/teams.ts';
import { Refusal } from '../../../core/refusal.ts';
import { openMenu, openNote } from '../../season/forms/menu.ts';
import type { SeasonContext } from '../../season/index.ts';
import { gameName } from '../views/game-name.ts';
import { nightMessages } from './messages/index.ts';

const USUAL_LENGTHS = [3, 1, 5, 7];

/** Makes a change to a card, or says why the season or its cup would not take it. */
export function tellFailure(ui: SeasonContext, edit: () => void): void {
  const t = nightMessages(ui.locale);
  try {
    edit();
  } catch (error) {
    const isDrawn = error instanceof Refusal && error.code === 'tieDrawn';
    openNote(ui, t('matchNight'), () => t(isDrawn ? 'tieDrawn' : 'notChanged'));
  }
}

/** Asks only what the cup leaves open: its length, or who plays for each team. */
export function startTie(ui: SeasonContext, tie: Tie, isOfTeams: boolean, start: (play: Play) => void): void {
  const t = nightMessages(ui.locale);
  const season = ui.seasons.current!;
  const entrants = tie.sides.map((side) => side!);
  const playOf = (bestOf: number, sides = entrants.map(({ ids }) => ids)): Play => ({
    format: season.settings.format,
    sides: sides.map((players) => ({ players })),
    target: lengthOf({ bestOf }),
    tie: tie.matchId!,
  });
  if (tie.status === 'started' || (tie.bestOf && !isOfTeams))
    return start(playOf(tie.bestOf ?? USUAL_LENGTHS[0]));
  if (!isOfTeams)
    return openMenu(ui, entrants.map(({ name }) => name).join(' – '), () =>
      USUAL_LENGTHS.map((bestOf) => [gameName(ui.locale, playOf(bestOf)), () => start(playOf(bestOf))]),
    );
  const askPlayer = (end: number, pick: (id: string) => void): void =>
    openMenu(ui, `${t('player')} · ${entrants[end].name}`, () =>
      rosterOf(season, entrants[end].ids[0]).map(({ id, name }) => [name, () => pick(id)]),
    );
  askPlayer(0, (home) => askPlayer(1, (away) => start(playOf(tie.bestOf!, [[home], [away]]))));
}
