// One player: their figures, and the teams that they have played for.
import { html, nothing, type TemplateResult } from 'lit';
import type { MatchesOfKind, PlayerFigures } from '../../../core/league/players/types.ts';
import { membershipsOf, teamName, teamOfPlayer } from '../../../core/league/teams.ts';
import { removePlayer, restorePlayer } from '../../../core/season/edits/players.ts';
import type { Person, Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { formatDay } from '../../season/tables/tables.view.ts';
import { button } from '../../shared/controls.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { DeskContext } from '../context.ts';
import { changeNow, openMenu } from '../dialogs/menu.view.ts';
import { askPlayer, askSamePerson, askTransfer } from '../dialogs/players.view.ts';
import { messages } from '../messages/index.ts';
import { sideWords } from '../words.ts';
import { countText, figuresOf, matchesText, recordText } from './figures.view.ts';
import { heading, item, items, link, panel, scoreBoard } from './parts.view.ts';

function figuresView(locale: string, player: PlayerFigures): TemplateResult {
  const t = messages(locale);
  const tiles: [string, string | 0 | null][] = [
    [t('matches'), matchesText(player)],
    [t('legs'), recordText(player.legsWon, 0, player.legsLost)],
    [t('average'), player.average && formatNumber(locale, player.average, 2)],
    [t('mpr'), player.mpr && formatNumber(locale, player.mpr, 2)],
    [t('maximums'), countText(locale, player.maximums, player.atLeast.maximums)],
    ...(['highCheckout', 'bestLeg', 'bestMarks'] as const).map((name): [string, string | 0 | null] => [
      t(name),
      player[name] && formatNumber(locale, player[name]),
    ]),
    [
      t('awardPoints'),
      player.awardPoints && countText(locale, player.awardPoints, player.atLeast.awardPoints),
    ],
  ];
  const kindRow = ({ game, players, won, drawn, lost }: MatchesOfKind): TemplateResult =>
    item(
      `${sideWords(locale, players)} ${game === 'x01' ? game : t('cricket')}`,
      html`<b>${recordText(won, drawn, lost)}</b>`,
    );
  return html`${scoreBoard(tiles, tiles.some(([, text]) => String(text).startsWith('≥')) && t('atLeast'))}
  ${player.byKind.length ? panel(t('matches'), items(player.byKind.map(kindRow))) : nothing}`;
}

export function playerView(desk: DeskContext, season: Season, person: Person): TemplateResult {
  const { locale } = desk;
  const t = messages(locale);
  const { id, name, removed } = person;
  const [team, figures] = [teamOfPlayer(season, id), figuresOf(season, [person]).get(id)];
  const toggle = (): Promise<void> =>
    changeNow(desk, t(removed ? 'didAdd' : 'didRemove', { name }), (now, context) =>
      (removed ? restorePlayer : removePlayer)(now, id, context),
    );
  const more = (): void =>
    openMenu(desk, name, [
      [t('samePerson'), () => askSamePerson(desk, person)],
      [t(removed ? 'restorePlayer' : 'removePlayer'), toggle],
    ]);
  const actions = [
    button(t('transfer'), () => askTransfer(desk, person)),
    button(t('change'), () => askPlayer(desk, person)),
    button(t('more'), more),
  ];
  const teams = [
    item(team ? link(desk, team.name, { screen: 'team', id: team.id }) : t('noTeam')),
    ...membershipsOf(season, person)
      .toReversed()
      .map((left) =>
        item(
          left.team ? teamName(season, left.team) : t('noTeam'),
          html`<small>${t('until', { day: formatDay(locale, left.until) })}</small>`,
        ),
      ),
  ];
  return html`<div class="narrow">
    ${heading(name, actions, joinFacts(team?.name, ...(person.labels ?? []), person.nobody && t('nobody'), removed && t('removed')))}
    ${figures ? figuresView(locale, figures) : html`<p>${t('noFigures')}</p>`}
    ${panel(t('teams'), items(teams))}
  </div>`;
}
