// What can be done with one line of the card.
import { html } from 'lit';
import { MOST_PLAYERS_A_SIDE } from '../../../core/darts/match.ts';
import { finalScores, type NightLine } from '../../../core/league/night/card.ts';
import { clearLine, forfeitLine, keyInLine } from '../../../core/league/night/edits.ts';
import { playOfLine, type Play } from '../../../core/league/night/play.ts';
import type { Both, Score } from '../../../core/league/types.ts';
import { confirmDelete } from '../../season/forms/confirm-delete.ts';
import { closing, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { Edit, SeasonContext } from '../../season/index.ts';
import { teamsScoreView } from './card.view.ts';
import { nightMessages } from './messages/index.ts';
import { openOrders } from './orders.view.ts';
import { tellFailure } from './ties.ts';
import { hasBothSides, named, type Sheet } from './sheet.ts';
import { lineText, namesText, scoreText } from './wording.ts';

export const ENDS = [0, 1] as const;

export function openLine(ui: SeasonContext, sheet: Sheet, number: number, start: (play: Play) => void): void {
  const t = nightMessages(ui.locale);
  const opened = sheet.card!;
  const { fixture, teams } = opened;
  // Another tab may take the fixture away while this is on show.
  const current = (): NightLine => (sheet.card ?? opened).lines[number - 1];
  const sides = (): Both<string[]> => current().sides.map(named) as Both<string[]>;
  const nameOf = (end: number): string => namesText(sheet.season, sides()[end]) || teams[end];
  const title = `${number} · ${lineText(ui.locale, current())}`;
  const finishing = (edit: Edit): (() => unknown) =>
    closing(ui, () => tellFailure(ui, () => sheet.edit(edit)));

  const play = (first: 0 | 1) => (): void => {
    tellFailure(ui, () => sheet.writeOrders());
    start(playOfLine(fixture.id, { ...current(), sides: sides() }, first));
  };

  const scoreItem = (legs: Score): MenuItem => [
    `${nameOf(0)} ${scoreText(ui.locale, legs)} ${nameOf(1)}`,
    finishing((season, context) =>
      keyInLine(season, { fixture: fixture.id, line: number, sides: sides(), legs }, context),
    ),
  ];

  function items(): (MenuItem | false)[] {
    const line = current();
    const canPlay = line.isDue && hasBothSides(line) && line.rule.players <= MOST_PLAYERS_A_SIDE;
    const starts = line.legs
      ? [[t('playOn'), play(0)] as const]
      : ENDS.map((end): MenuItem => [t('throwsFirst', { name: nameOf(end) }), play(end)]);
    const clear = finishing((season, context) => clearLine(season, fixture.id, number, context));
    const forfeits = ENDS.map((end): MenuItem => [
      t('forfeit', { team: teams[end] }),
      finishing((season, context) => forfeitLine(season, fixture, number, end, context)),
    ]);
    const isForfeited = line.forfeitedBy !== undefined;
    return [
      ...(canPlay ? starts : []),
      !line.legs && !isForfeited && [t('players'), () => openOrders(ui, sheet, [line], [...ENDS])],
      !isForfeited && [
        t('keyIn'),
        closing(ui, () => openMenu(ui, title, () => finalScores(line.rule).map(scoreItem))),
      ],
      ...(isForfeited ? [] : forfeits),
      (!!line.legs || isForfeited) && [t('clear'), () => confirmDelete(ui, title, clear)],
    ];
  }

  openMenu(ui, title, items, () => {
    const score = current().legs ?? [0, 0];
    return html`<p class="teams-score">
      ${teamsScoreView(ui.locale, { teams: [nameOf(0), nameOf(1)], score })}
    </p>`;
  });
}
