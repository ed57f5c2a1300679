import { nothing } from 'lit';
import type { Route } from '../../../core/darts/coach/route.ts';
import { button } from '../../shared/controls.ts';
import type { Advice } from '../coach/types.ts';
import { messages } from '../messages/index.ts';
import { routeInWords } from './aim-name.ts';

interface Actions {
  onRoutes(): void;
  onAim(route: Route): void;
}

/** The suggestion in a few words. Where there is more to see, it can be pressed. */
export function adviceView(locale: string, advice: Advice, { onRoutes, onAim }: Actions): unknown {
  switch (advice.kind) {
    case 'doubleIn':
      return messages(locale)('doubleIn');
    case 'setUp':
      return `${advice.darts.join(' ')} → ${advice.leaves}`;
    case 'checkouts': {
      const [usual, ...others] = advice.routes.map((route) => route.join(' '));
      return others.length ? button(`${usual}*`, onRoutes) : (usual ?? nothing);
    }
    case 'coached': {
      const { route } = advice;
      if (!route) return '…';
      const { place, plan } = routeInWords(locale, route);
      // A place that needs a word leaves no room for more on a phone.
      return button(place === route.shots[0].dart ? `${place} ${plan}` : place, () => onAim(route));
    }
  }
}
