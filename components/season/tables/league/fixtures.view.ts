// Fixtures and results, night by night.
import { html, type TemplateResult } from 'lit';
import type { FixtureSummary } from '../../../../core/report/summaries.ts';
import { leagueTableMessages } from './messages/index.ts';

/** Two names about their score. `action` follows them, as a button would. */
export function pairingView(
  locale: string,
  names: readonly (string | null)[],
  { score, status }: { score: number[] | null; status: string },
  action?: unknown,
): TemplateResult {
  const t = leagueTableMessages(locale);
  const isRuled = status === 'postponed' || status === 'walkover' || status === 'void';
  const name = (end: number): TemplateResult =>
    html`<span class=${score && score[end] > score[1 - end] ? 'winner' : ''}>${names[end]}</span>`;
  const middle = score
    ? html`<b>${score.map((points) => points.toLocaleString(locale)).join('–')}</b>`
    : !isRuled && t('versus');
  return html`<li>
    ${name(0)} <span class="score">${middle || ''} ${isRuled ? html`<small>${t(status)}</small>` : ''}</span>
    ${name(1)} ${action}
  </li>`;
}

export function fixturesView<Fixture extends Omit<FixtureSummary, 'id'>>(
  locale: string,
  fixtures: readonly Fixture[],
  actionOf?: (fixture: Fixture) => unknown,
): TemplateResult {
  const days = new Intl.DateTimeFormat(locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
  const night = (day: string | null): TemplateResult =>
    html`<section>
      <h3>${day ? days.format(new Date(`${day}T12:00`)) : leagueTableMessages(locale)('noDate')}</h3>
      <ul class="pairings">
        ${fixtures
          .filter(({ date }) => date === day)
          .map((fixture) => pairingView(locale, [fixture.home, fixture.away], fixture, actionOf?.(fixture)))}
      </ul>
    </section>`;
  return html`<div class="fixtures" part="fixtures">
    ${[...new Set(fixtures.map(({ date }) => date))].map(night)}
  </div>`;
}
