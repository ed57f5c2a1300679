import { html, svg, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { FormContext } from '../../season/index.ts';
import { button } from '../../shared/controls.ts';
import { formatNumber } from '../../shared/translate.ts';
import { coachMessages } from '../coach/messages/index.ts';
import type { ThrowProfile, ThrowStudy } from '../coach/types.ts';
import { profileItems, profileView } from '../dialogs/throw-profile.view.ts';
import { placeName } from './aim-name.ts';
import { boardView } from './board.view.ts';

/** From deep violet to pale yellow, each lighter than the last. */
const heatColour = (level: number): string => `hsl(${270 + level * 25} 80% ${24 + level * 8}%)`;

/** The heat map of a player's expected score, with their best aim and what the coach would save them. */
export function heatMapView(context: FormContext, profile: ThrowProfile, study?: ThrowStudy): TemplateResult {
  const { locale } = context;
  const t = coachMessages(locale);
  const tenths = (value: number): string => formatNumber(locale, value, 1);
  const { best, bands = [], saved = 0 } = study ?? {};
  const summary = best
    ? t('bestAim', {
        place: placeName(locale, best.target, Math.hypot(best.xMm, best.yMm)),
        points: tenths(best.expected),
        saved: tenths(Math.max(saved, 0)),
      })
    : '…';
  return html`<h3>${t('forMyThrow')}</h3>
    <div class="charts">
      <div class="heat" ?hidden=${!profile.evidence}>
        ${boardView({
          label: summary,
          marks: best && [best],
          underlay: svg`<g>${bands.map(({ path }, level) => svg`<path d=${path} stroke=${heatColour(level)} />`)}</g>`,
        })}
        <p>
          ${bands.map(({ points }, level) => html`<small .style=${`border-color:${heatColour(level)}`}>${tenths(points)}</small>`)}
        </p>
      </div>
      <div>
        ${when(best, () => html`<p><b>${summary}</b></p>`)} ${profileView(locale, profile)}
        <div class="row">${profileItems(context, profile).map((item) => button(...item))}</div>
        <small>${t('assumption')}</small>
      </div>
    </div>`;
}
