import type { Notices } from '../shared/notices.ts';
import { dateWarnings } from './doubts.ts';
import type { SeasonContext } from './screens/context.ts';

/** Closes the dialogs of a season that another tab deletes, and warns while the clock would misdate legs. */
export function watchSeasons(ui: SeasonContext, notices: Pick<Notices, 'show'>): void {
  let shown: string | undefined;
  ui.seasons.subscribe(({ isCurrentGone }) => {
    if (isCurrentGone) ui.dialogs.closeAll();
    const [warning] = dateWarnings(ui.locale);
    // A warning that was closed stays closed.
    if (warning !== shown) notices.show('clock', (shown = warning));
  });
}
