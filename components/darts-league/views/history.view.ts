// The changes made at the desk, the latest first. Any can be undone, unless a later one changed the same record.
import { html, type TemplateResult } from 'lit';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import type { Step } from '../stored.ts';
import { item, items } from './parts.view.ts';

export function historyList(
  locale: string,
  steps: readonly Step[],
  turn: (step: Step) => unknown,
): TemplateResult {
  const t = messages(locale);
  const time = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const row = (step: Step): TemplateResult =>
    item(
      html`${step.isUndone ? html`<s>${step.label}</s>` : step.label}<br /><small
          >${time.format(step.at)}</small
        >`,
      button(t(step.isUndone ? 'redo' : 'undo'), () => turn(step)),
    );
  return steps.length ? items(steps.toReversed().map(row)) : html`<p>${t('noChanges')}</p>`;
}

export const openHistory = (desk: DeskContext, steps: () => Step[], turn: (step: Step) => unknown): void =>
  desk.dialogs.open({
    title: messages(desk.locale)('history'),
    render: () => historyList(desk.locale, steps(), turn),
  });
