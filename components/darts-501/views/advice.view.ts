import { html, nothing } from 'lit';
import { spotOf } from '../../../core/darts/coach/aims.ts';
import type { Route } from '../../../core/darts/coach/route.ts';
import { button } from '../../shared/controls.ts';
import { coachMessages } from '../coach/messages/index.ts';
import type { Advice } from '../coach/types.ts';
import { messages } from '../messages/index.ts';
import { routeInWords } from './aim-name.ts';
import { boardView } from './board.view.ts';

/** Drawn already. The first two are by side. */
export interface Hints {
  advice: unknown[];
  chances: unknown[];
  aside?: unknown;
}

interface Actions {
  onRoutes(): void;
  onAim(route: Route): void;
}

/** The suggestion in a few words. Where there is more to see, it can be pressed. */
export function adviceView(locale: string, advice: Advice, actions?: Actions): unknown {
  switch (advice.kind) {
    case 'doubleIn':
      return messages(locale)('doubleIn');
    case 'cricket':
      return html`${advice.target} <small>${coachMessages(locale)('estimate')}</small>`;
    case 'setUp':
      return `${advice.darts.join(' ')} → ${advice.leaves}`;
    case 'checkouts': {
      const [usual, ...others] = advice.routes.map((route) => route.join(' '));
      return others.length ? button(`${usual}*`, () => actions?.onRoutes()) : (usual ?? nothing);
    }
    case 'coached': {
      const { route } = advice;
      if (!route) return '…';
      const { place, plan } = routeInWords(locale, route);
      // A place that needs a word leaves no room for more on a phone.
      return button(place === route.shots[0].dart ? `${place} ${plan}` : place, () => actions?.onAim(route));
    }
  }
}

/** A small board with the spot on it, where the bed's name alone does not say where to aim. */
export function spotView(locale: string, advice: Advice): unknown {
  const route = advice.kind === 'coached' && advice.route;
  if (!route) return nothing;
  const [{ dart, aim }] = route.shots;
  const { place } = routeInWords(locale, route);
  return place === dart
    ? nothing
    : html`<div class="spot">${boardView({ label: place, marks: [spotOf(aim)] })}</div>`;
}
