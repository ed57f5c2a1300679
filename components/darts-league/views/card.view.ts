// One fixture: its card, the rulings on it, and what else can be done with it.
import { html, nothing, type TemplateResult } from 'lit';
import { clearResults, removeFixtures } from '../../../core/league/edits/fixtures.ts';
import { fixtureResult, hasResult, isOpen } from '../../../core/league/results.ts';
import { divisionOf, teamById, venueOf } from '../../../core/league/teams.ts';
import type { Fixture } from '../../../core/league/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { formatDay } from '../../season/tables/tables.view.ts';
import { button } from '../../shared/controls.ts';
import { sendFixtureButton } from '../away/links.ts';
import type { DeskContext } from '../context.ts';
import type { Drafts } from '../controllers/drafts.ts';
import { askDate } from '../dialogs/fixtures.view.ts';
import { changeNow, openMenu } from '../dialogs/menu.view.ts';
import { askForfeit, askPostponement, askVoid, askWalkover } from '../dialogs/rulings.view.ts';
import { messages } from '../messages/index.ts';
import { printButton } from '../papers/jobs.ts';
import { fixtureWords } from '../words.ts';
import { cardFormView } from './card-form.view.ts';
import { heading, rulingsPanel } from './parts.view.ts';

export function cardView(
  desk: DeskContext,
  season: Season,
  fixture: Fixture,
  { drafts, back }: { drafts: Drafts; back(): void },
): TemplateResult {
  const { locale } = desk;
  const t = messages(locale);
  const { id } = fixture;
  const result = fixtureResult(season, fixture);
  const { date, status, score, rulings } = result;
  const [name, home] = [fixtureWords(locale, season, fixture), teamById(season, fixture.home)];
  const isEntered = hasResult(season, fixture);
  const clear = (): Promise<void> => {
    drafts.discard(id);
    return changeNow(desk, t('didClear', { name }), (now, context) => clearResults(now, [id], context));
  };
  const remove = (): Promise<void> => {
    back();
    return changeNow(desk, t('didRemove', { name }), (now, context) => removeFixtures(now, [id], context));
  };
  const more = (): void =>
    openMenu(desk, name, [
      [t('walkover'), () => askWalkover(desk, fixture)],
      [t('forfeit'), () => askForfeit(desk, fixture)],
      [t('makeVoid'), () => askVoid(desk, fixture)],
      [
        t('correctDate'),
        () =>
          (rulings.some(({ kind }) => kind === 'postponement') ? askPostponement : askDate)(desk, fixture),
      ],
      isEntered ? [t('clearCard'), clear] : [t('removeFixture'), remove],
    ]);
  const actions = [
    isOpen(result) && !fixture.tie
      ? [sendFixtureButton(desk, fixture), printButton(desk, { kind: 'card', id })]
      : nothing,
    score || status === 'void' ? nothing : button(t('postpone'), () => askPostponement(desk, fixture)),
    button(t('moreRulings'), more),
  ];
  const facts = joinFacts(
    date ? formatDay(locale, date) : t('noDate'),
    venueOf(season, home)?.name,
    divisionOf(season, home)?.name,
  );
  return html`<div class="narrow">
    ${heading(name, actions, facts)} ${rulingsPanel(desk, season, rulings)}
    ${
      status === 'walkover' || status === 'void'
        ? html`<p>${t('ruledOut')}</p>`
        : cardFormView(desk, season, fixture, { drafts, back })
    }
  </div>`;
}
