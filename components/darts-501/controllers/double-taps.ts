import type { DoubleTapGuard } from '../../shared/double-tap.ts';
import type { Session } from '../session.ts';
import type { Step } from '../views/pad.view.ts';
import type { Entry } from './entry.ts';

/** A double tap must not answer two questions, or score for two sides. Rewinding is often done in quick taps. */
export function guardDoubleTaps(guard: DoubleTapGuard, session: Session, entry: Entry): void {
  let lastStep: Step | undefined;
  session.subscribe((event) => {
    const step = session.match && entry.step;
    const endsVisit = event.type === 'move' && !event.match.visitSoFar.length;
    if (step !== lastStep || endsVisit) guard.arm();
    lastStep = step;
  });
}
