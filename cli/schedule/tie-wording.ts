import type { TieResult } from '../../core/league/cups/types.ts';
import { entrantName } from '../../core/league/cups/view.ts';
import { scoreText } from '../../core/league/wording.ts';
import type { Season } from '../../core/season/types.ts';

/** What a written result is about, and what it says, for the report of a merge or an undo. */
export function tieWording(season: Season, result: TieResult): { subject: string; content: string } {
  const { name, of } = season.cups!.find(({ id }) => id === result.cup)!;
  const names = result.sides.map((ids) => entrantName(season, of, ids));
  const content = result.score
    ? names.join(` ${scoreText(result.score)} `)
    : `a walkover for ${names[result.walkover ?? 0]}`;
  return { subject: `the tie ${names.join(' v ')} in ${name}`, content };
}
