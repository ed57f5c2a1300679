import { html } from 'lit';
import { radiusOf, spotOf } from '../../../core/darts/coach/aims.ts';
import { button } from '../../shared/controls.ts';
import { boardView } from '../views/board.view.ts';
import { openNote } from '../../season/forms/menu.ts';
import type { CoachedTurn } from '../turns.ts';
import type { Coach } from './coach.ts';
import { placeName } from './place-name.ts';

/** A visit that leaves more than this is for points, and only its next dart is worth naming. */
const SET_UP = 60;

/** The suggestion in a few words. Pressing it shows the very spot. */
export function adviceView(coach: Coach, turn: CoachedTurn): unknown {
  const { host, t } = coach;
  const style = coach.styleOf(turn);
  const advice = style && coach.analyst.ask('advise', turn.player!.id, style, turn);
  if (!advice) return '…';
  const { shots, leaves } = advice;
  const [{ dart, aim }] = shots;
  const rest = shots.slice(1).map((shot) => shot.dart);
  const place = placeName(coach, dart, radiusOf(aim));
  const isPlan = leaves <= SET_UP && !rest.includes('miss');
  const plan = isPlan ? [...rest, ...(leaves ? ['→', leaves] : [])].join(' ') : '';
  // A place that needs a word leaves no room for more on a phone.
  return button(place === dart ? `${place} ${plan}` : place, () =>
    openNote(
      host,
      `${turn.remaining}: ${place}${plan && ` · ${plan}`}`,
      () =>
        html`<div class="aim">${boardView({ label: place, marks: [spotOf(aim)] })}</div>
          <p><small>${t('assumption')}</small></p>`,
    ),
  );
}
