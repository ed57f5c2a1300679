import { css, html, svg } from 'lit';
import { button } from '../../shared/controls.ts';
import { formatNumber } from '../../shared/translate.ts';
import { boardView } from '../views/board.view.ts';
import type { Coach, Player } from './coach.ts';
import { profileItems, profileView } from './menus.ts';
import { placeName } from './place-name.ts';

/** From deep violet to pale yellow, each lighter than the last. */
const heatColour = (level: number): string => `hsl(${270 + level * 25} 80% ${24 + level * 8}%)`;

/** The heat map of a player's expected score, with their best aim and what the coach would save them. */
export function playerView(coach: Coach, player: Player): unknown {
  const { host, analyst, t } = coach;
  const { start, out } = host.seasons.current!.settings.format;
  const spread = coach.spreadOf(player);
  const chart = spread && coach.chart(out);
  const study = chart && analyst.ask('study', '', { sigma: Math.round(spread.sigma), out, chart }, start);
  const tenths = (value: number): string => formatNumber(host.locale, value, 1);
  const { best, bands = [] } = study ?? {};
  const summary = best
    ? t('bestAim', {
        place: placeName(coach, best.target, Math.hypot(best.xMm, best.yMm)),
        points: tenths(best.expected),
        saved: tenths(Math.max(study!.saved, 0)),
      })
    : '…';
  return html`<h3>${t('forMyThrow')}</h3>
    <div class="charts">
      <div class="heat" ?hidden=${!coach.evidenceOf(player)}>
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
        ${best && html`<p><b>${summary}</b></p>`} ${profileView(coach, player)}
        <div class="row">${profileItems(coach, player).map((item) => button(...item))}</div>
        <small>${t('assumption')}</small>
      </div>
    </div>`;
}

export const coachStyles = css`
  .aim svg,
  .heat svg {
    max-width: 380px;
  }
  .aim .dartboard .mark {
    fill: #0ff;
    stroke-width: 8;
    paint-order: stroke;
  }
  /* A ring, which leaves the peak in view. */
  .heat .dartboard .mark {
    r: 14px;
    fill: none;
    stroke: #0ff;
    stroke-width: 4;
  }
  .heat [data-dart] {
    fill: none;
    stroke: #fff;
    stroke-width: 1.2;
  }
  .heat g {
    opacity: 0.8;
    stroke-width: 2.4;
  }
  .heat p {
    display: flex;
    forced-color-adjust: preserve-parent-color;
  }
  .heat small {
    flex: 1;
    border-top: 10px solid;
  }
`;
