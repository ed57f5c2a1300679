import { html } from 'lit';
import { spotOf } from '../../../core/darts/coach/aims.ts';
import type { Route } from '../../../core/darts/coach/route.ts';
import { openNote } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { coachMessages } from '../coach/messages/index.ts';
import { routeInWords } from '../views/aim-name.ts';
import { boardView } from '../views/board.view.ts';

/** The very spot that the coach suggests. */
export function openAim(context: FormContext, remaining: number, route: Route): void {
  const { place, plan } = routeInWords(context.locale, route);
  openNote(
    context,
    `${remaining}: ${place}${plan && ` · ${plan}`}`,
    () =>
      html`<div class="aim">${boardView({ label: place, marks: [spotOf(route.shots[0].aim)] })}</div>
        <p><small>${coachMessages(context.locale)('assumption')}</small></p>`,
  );
}
