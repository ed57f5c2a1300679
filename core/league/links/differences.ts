// Where a link contradicts the book, as when the secretary has corrected it or the captains disagree.
import { sameJson } from '../../season/edits/revise.ts';
import { personById } from '../../season/people.ts';
import type { Season } from '../../season/types.ts';
import { fixtureResult, hasResult, type LineResult } from '../results.ts';
import type { Feat, Fixture, Score } from '../types.ts';
import { legsOfFixture } from './send-result.ts';

/** Each as the book had it. */
export interface Differences {
  score?: Score;
  /** Those with other players, another result, or other legs. */
  lines: LineResult[];
  /** Those that go, or get another count. One that was struck out and comes back is `removed`. */
  feats: Feat[];
}

/** `undefined` if the later season only adds to what was known of the fixture. */
export function differencesOf(before: Season, after: Season, fixture: Fixture): Differences | undefined {
  if (!hasResult(before, fixture)) return undefined;
  const [was, is] = [before, after].map((season) => fixtureResult(season, fixture));
  const people = ({ sides }: LineResult): string[][] =>
    sides.map((side) => side.map((id) => personById(after, id)!.id).sort());
  const legsAfter = legsOfFixture(after, fixture.id);
  const changedLegs = legsOfFixture(before, fixture.id).filter((leg) => !legsAfter.includes(leg));
  const lines = was.lines.filter((line) => {
    const now = is.lines.find((other) => other.line === line.line)!;
    return (
      changedLegs.some(({ match }) => match!.line === line.line) ||
      (line.score && !sameJson([line.legs ?? now.legs, line.score], [now.legs, now.score])) ||
      (line.score && line.sides.flat().length && !sameJson(people(line), people(now)))
    );
  });
  const feats = (before.feats ?? []).filter(
    (feat) => feat.fixture === fixture.id && !after.feats!.includes(feat),
  );
  const score = was.score && !sameJson(was.score, is.score) ? was.score : undefined;
  return score || lines.length || feats.length ? { score, lines, feats } : undefined;
}
