import { addRuling, checkedRuling, type NewRuling } from '../../core/league/edits/rulings.ts';
import { describeRuling } from '../../core/league/wording.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import type { Change } from '../changes/change.ts';

export function rulingChange(before: Season, ruling: NewRuling, context: EditContext): Change {
  const season = addRuling(before, ruling, context);
  const footnote = describeRuling(season, { ...checkedRuling(before, ruling, context), seq: 0 });
  return { season, summary: `${footnote}.`, ifUnchanged: `That is ruled already: ${footnote}.` };
}
