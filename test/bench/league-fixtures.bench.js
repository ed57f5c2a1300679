// Drawing fixtures, in core: every team shares its board with one of another division.
import { addTeams } from '../../core/league/edits/teams.ts';
import { setScores } from '../../core/league/edits/results.ts';
import { context } from '../core/season/league.js';
import { assertAllMeet, assertNoClash, assertNoRuns, drawn, leagueAt } from '../core/league/schedule.js';
import { medianMs, report } from './measure.js';

const sharing = (sizes) => {
  const venues = sizes.reduce((a, b) => a + b) / 2;
  let team = 0;
  return leagueAt(sizes.map((length) => Array.from({ length }, () => team++ % venues)));
};

for (const [name, sizes, limit] of [
  ['four divisions of 14, with shared boards', [14, 14, 14, 14], 1000],
  ['divisions of 20, 15, 9 and 6', [20, 15, 9, 6]],
]) {
  const season = sharing(sizes);
  report(
    `fixtures for ${name}`,
    medianMs(5, () => drawn(season)),
    'ms',
    limit,
  );
  for (const check of [assertAllMeet, assertNoClash, assertNoRuns]) check(drawn(season));
}

const begun = drawn(sharing([13, 14, 14, 15]));
const scores = begun.fixtures.filter(({ date }) => date < '2026-10-01').map(({ id }) => [id, [5, 4]]);
const joined = addTeams(
  setScores(begun, new Map(scores), context),
  [{ name: 'Late', division: 'A' }],
  context,
);
report(
  'the rest of such a season, when a team joins late',
  medianMs(3, () => drawn(joined)),
  'ms',
);
