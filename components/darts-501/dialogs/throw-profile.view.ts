// What the coach knows of a player's throw, and how a newcomer tells it more.
import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { DARTS, isDouble, points } from '../../../core/darts/board.ts';
import { HIGHEST_AVERAGE, LOWEST_AVERAGE } from '../../../core/darts/coach/average.ts';
import { FEWEST_VISITS, type Evidence } from '../../../core/darts/coach/evidence.ts';
import { sum } from '../../../core/sum.ts';
import { askNumber } from '../../season/forms/ask-number.ts';
import { openForm } from '../../season/forms/form.ts';
import { closing, labelled, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { coachMessages } from '../coach/messages/index.ts';
import type { ThrowProfile } from '../coach/types.ts';
import { messages } from '../messages/index.ts';
import { ringsSchema } from '../stored/coach-settings.ts';

const BULL_DARTS = 50;

/** In this order, each double is picked by its own number. */
const DOUBLES = DARTS.filter(isDouble).sort((a, b) => points(a) - points(b));

function basisOf(locale: string, evidence: Evidence): string {
  const t = coachMessages(locale);
  if ('totals' in evidence) return t('visits', { visits: evidence.totals.length });
  return 'rings' in evidence ? t('bullDarts') : `${t('average')} ${Math.round(evidence.average)}`;
}

export function profileView(locale: string, { evidence, spread, visitsKnown }: ThrowProfile): TemplateResult {
  const t = coachMessages(locale);
  if (!evidence) return html`<p>${t('tooFew', { visits: visitsKnown, fewest: FEWEST_VISITS })}</p>`;
  return html`<p>${spread ? t('spread', { ...spread, basis: basisOf(locale, evidence) }) : '…'}</p>`;
}

/** The form shows a thrown sentence as it is. */
function askBullDarts(context: FormContext, take: (rings: number[]) => void): void {
  const t = coachMessages(context.locale);
  const labels = [t('innerBull'), t('outerBull'), t('innerSingles'), t('furtherOut')];
  openForm(
    context,
    t('bullDarts'),
    labels.map((label) => ({ name: label, label, type: 'numeric' })),
    (values) => {
      const rings = labels.map((label) => Number(values[label]));
      const darts = sum(rings);
      if (!v.is(ringsSchema, rings)) throw messages(context.locale)('notAVisit');
      if (darts !== BULL_DARTS) throw t('notFifty', { darts });
      take(rings);
    },
  );
}

/** Once the coach has enough visits, it needs no telling how well they throw. */
export function profileItems(
  context: FormContext,
  { evidence, favourite, change }: ThrowProfile,
): MenuItem[] {
  const t = coachMessages(context.locale);
  const doubles = [...DOUBLES, undefined].map((double): MenuItem => [
    double ?? t('none'),
    closing(context, () => change({ favourite: double })),
  ]);
  const favouriteItem: MenuItem = [
    labelled(context, t('favourite'), favourite ?? t('none')),
    () => openMenu(context, t('favourite'), () => doubles),
  ];
  if (evidence && 'totals' in evidence) return [favouriteItem];
  const askAverage = (): void =>
    askNumber(context, t('roughly'), [LOWEST_AVERAGE, HIGHEST_AVERAGE], (average) =>
      change({ average, rings: undefined }),
    );
  return [
    [t('average'), askAverage],
    [t('bullDarts'), () => askBullDarts(context, (rings) => change({ rings }))],
    favouriteItem,
  ];
}
