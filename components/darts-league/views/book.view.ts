// The book itself: its file, its rules and cards, its history, and the way to other leagues.
import { html, type TemplateResult } from 'lit';
import { cardOfDivision } from '../../../core/league/cards.ts';
import { removeCard } from '../../../core/league/edits/rules.ts';
import { liveRulings } from '../../../core/league/fixture-list.ts';
import { rulesOfLeague } from '../../../core/league/rules.ts';
import type { Card } from '../../../core/league/types.ts';
import { live } from '../../../core/season/edits/put.ts';
import type { Season } from '../../../core/season/types.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { changeNow } from '../dialogs/menu.view.ts';
import { askNextSeason, askOwnCard, askRules, pointFields } from '../dialogs/rules.view.ts';
import { messages } from '../messages/index.ts';
import type { Step } from '../stored.ts';
import { cardName, cardWords } from '../words.ts';
import { historyList } from './history.view.ts';
import { heading, item, items, panel, rulingsPanel } from './parts.view.ts';

const STEPS_SHOWN = 12;

function rulesPanel(desk: DeskContext, season: Season): TemplateResult {
  const { locale } = desk;
  const t = messages(locale);
  const [rules, used] = [rulesOfLeague(season), cardOfDivision(season)];
  const fact = (label: string, value: string): TemplateResult => item(label, html`<b>${value}</b>`);
  const ownCard = (card: Card): TemplateResult => {
    const remove = (): Promise<void> =>
      changeNow(desk, t('didRemove', { name: card.name }), (now, context) =>
        removeCard(now, card.id, context),
      );
    return item(
      html`${button(card.name, () => askOwnCard(desk, card), 'link')}<br /><small
          >${cardWords(locale, card)}</small
        >`,
      button(t('remove'), remove),
    );
  };
  return panel(
    t('rules'),
    html`${items([
        fact(t('card'), used ? cardName(locale, used) : t('noCard')),
        ...pointFields(locale, rules).map(({ label, value }) =>
          fact(label, Number(value).toLocaleString(locale)),
        ),
        rules.closeLoss && fact(t('closeLoss'), rules.closeLoss.points.toLocaleString(locale)),
        fact(t('tieBreaks'), rules.tieBreaks.map((name) => t(`by-${name}`)).join(', ') || '–'),
        ...live(season.cards).map(ownCard),
      ])}
      <div class="row chips">
        ${button(t('changeRules'), () => askRules(desk))}${button(t('ownCard'), () => askOwnCard(desk))}
      </div>`,
  );
}

export function bookView(
  desk: DeskContext,
  season: Season,
  {
    keeping,
    steps,
    turn,
    remove,
  }: { keeping: unknown; steps: Step[]; turn(step: Step): unknown; remove(): unknown },
): TemplateResult {
  const t = messages(desk.locale);
  const askRemove = async (): Promise<unknown> =>
    (await desk.dialogs.confirm(
      t('deleteIt', { name: season.settings.title }),
      html`<p>${t('deleteHint')}</p>`,
    )) && remove();
  const seasons = html`<div class="row chips">
    ${button(t('otherLeagues'), () => desk.go({ screen: 'welcome' }))}
    ${button(t('nextSeason'), () => askNextSeason(desk))} ${button(t('deleteLeague'), askRemove)}
  </div>`;
  return html`${heading(t('book'), undefined, season.settings.title)}
    <div class="columns">
      <div>${keeping}${rulesPanel(desk, season)}${panel(t('seasons'), seasons)}</div>
      <div>
        ${panel(t('history'), historyList(desk.locale, steps.slice(-STEPS_SHOWN), turn))}
        ${rulingsPanel(desk, season, liveRulings(season))}
      </div>
    </div>`;
}
