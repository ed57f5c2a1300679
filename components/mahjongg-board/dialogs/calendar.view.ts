import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { dailyDeal, streakOf } from '../../../core/mahjongg/daily.ts';
import { dateOf } from '../../../core/mahjongg/days.ts';
import type { Progress } from '../../../core/mahjongg/progress.ts';
import { seedOfDay } from '../../../core/random.ts';
import { button, iconButton } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { formatDate } from '../../shared/translate.ts';
import type { Translator } from '../messages/index.ts';
import { layoutName } from '../names.ts';
import { previewView } from '../views/preview.view.ts';

interface CalendarProps {
  t: Translator;
  locale: string;
  today: number;
  progress(): Progress;
  onDeal(day: number): unknown;
  onPuzzles(): unknown;
  redraw(): void;
}

/** Today's deal, and a month of the others. */
export function calendarDialog({
  t,
  locale,
  today,
  progress,
  onDeal,
  onPuzzles,
  redraw,
}: CalendarProps): Dialog {
  const firstOf = (day: number): number => day - (day % 100) + 1;
  const format = (day: Date, options: Intl.DateTimeFormatOptions): string =>
    day.toLocaleDateString(locale, options);
  const { layout } = dailyDeal(today);
  let first = firstOf(today);
  const turnPage = (days: number): void => {
    first = firstOf(seedOfDay(dateOf(first, days)));
    redraw();
  };

  function dayView(day: number): TemplateResult {
    const [won, onTime] = [progress().days.includes(day), progress().daysOnTime.includes(day)];
    return html`<button
      class=${classMap({ done: won })}
      aria-label=${formatDate(locale, dateOf(day)) + (won ? `, ${t(onTime ? 'wonOnTime' : 'wonLater')}` : '')}
      aria-current=${day === today ? 'date' : 'false'}
      ?disabled=${day > today}
      @click=${() => onDeal(day)}
    >
      ${day % 100}${onTime ? '★' : won ? '✓' : ''}
    </button>`;
  }

  function monthView(): TemplateResult {
    // Weeks start on Monday.
    const blanks = (dateOf(first).getDay() + 6) % 7;
    const dates = Array.from({ length: blanks + 31 }, (_, at) => dateOf(first, at - blanks));
    return html`<div class="month">
        ${iconButton(t('earlier'), 'm15 5-7 7 7 7', () => turnPage(-1))}
        <b>${format(dateOf(first), { month: 'long', year: 'numeric' })}</b>
        ${iconButton(t('later'), 'm9 5 7 7-7 7', () => turnPage(31), first === firstOf(today))}
      </div>
      <div class="days">
        ${dates.slice(0, 7).map((date) => html`<small>${format(date, { weekday: 'narrow' })}</small>`)}
        ${dates.map(seedOfDay).map((day) => (firstOf(day) === first ? dayView(day) : html`<span></span>`))}
      </div>
      <small>★ ${t('wonOnTime')} · ✓ ${t('wonLater')}</small>`;
  }

  return {
    title: t('dealOfTheDay'),
    render: () =>
      html`<div class="today">
          ${previewView(layout)}
          <div>
            <b>${layoutName(t, layout)}</b>
            <small>${t('dayStreak', { count: streakOf(progress().daysOnTime, today) })}</small>
            <div class="row">
              <button class="primary" data-focus @click=${() => onDeal(today)}>${t('play')}</button>
              ${button(t('puzzles'), onPuzzles)}
            </div>
          </div>
        </div>
        ${monthView()}`,
  };
}
