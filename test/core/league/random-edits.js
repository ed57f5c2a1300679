// A league's edits for the merge laws. Each takes a season, two numbers to choose by, and the context.
import { STANDARD_CRICKET } from '../../../core/darts/game-format.ts';
import { drawCup, setTieResult } from '../../../core/league/cups/edits.ts';
import { readyTies } from '../../../core/league/cups/view.ts';
import { addFixtures, clearResults, removeFixtures } from '../../../core/league/edits/fixtures.ts';
import { enterCard } from '../../../core/league/edits/results.ts';
import { changeRules, putCard } from '../../../core/league/edits/rules.ts';
import { addRuling, removeRuling } from '../../../core/league/edits/rulings.ts';
import * as teams from '../../../core/league/edits/teams.ts';
import { liveFixtures, liveRulings } from '../../../core/league/fixture-list.ts';
import { divisionsOf, teamsOf, venuesOf } from '../../../core/league/teams.ts';
import { readLineRules } from '../../../core/league/typed-rules.ts';
import { addLegs } from '../../../core/season/edits/games.ts';
import { assignPlayer, markPlayer } from '../../../core/season/edits/players.ts';
import { putRecords } from '../../../core/season/edits/put.ts';

const TEAMS = ['Oak', 'Elm', 'ash', 'Ash'];
const pick = (list, number) => list[number % list.length];
/** With nothing to pick, the edit is refused. */
const idIn = (list, number) => pick(list, number)?.id ?? 'none';
const player = (season, number) => idIn(season.players, number);
const day = (number) => `2025-10-0${1 + (number % 3)}`;

function addFixture(before, a, b, c) {
  const missing = TEAMS.slice(0, 2).filter((name) => !teamsOf(before).some((team) => team.name === name));
  const season = teams.addTeams(
    before,
    missing.map((name) => ({ name })),
    c,
  );
  return addFixtures(
    season,
    [{ date: day(b), home: idIn(teamsOf(season), a), away: idIn(teamsOf(season), a + 1) }],
    c,
  );
}

/** Makes a fixture if there is none. */
const onFixture = (edit) => (before, a, b, c) => {
  const season = liveFixtures(before).length ? before : addFixture(before, a, b, c);
  return edit(season, pick(liveFixtures(season), a), a, b, c);
};

const rulingsOn = ({ id: fixture, home: team }, b) => [
  { kind: 'postponement', fixture, to: pick([null, day(b)], b) },
  { kind: 'walkover', fixture, team, score: [1 + (b % 2), 0] },
  { kind: 'forfeit', fixture, team, line: 1 },
  { kind: 'void', fixture },
  { kind: 'deduction', team, points: b },
  { kind: 'withdrawal', team, playedStand: b % 2 === 0 },
];

export const LEAGUE_EDITS = {
  addTeam: (s, a, b, c) =>
    teams.addTeams(s, [{ name: pick(TEAMS, a), division: pick(['One', 'Two'], b), venue: 'Inn' }], c),
  renameTeam: (s, a, b, c) => teams.changeTeam(s, idIn(teamsOf(s), a), { name: pick(TEAMS, b) }, c),
  removeTeam: (s, a, b, c) => teams.removeTeam(s, idIn(teamsOf(s), a), c),
  venue: (s, a, b, c) => teams.changeVenue(s, idIn(venuesOf(s), a), { boards: 1 + b }, c),
  division: (s, a, b, c) => teams.changeDivision(s, idIn(divisionsOf(s), a), { promoted: b }, c),
  transfer: (s, a, b, c) => assignPlayer(s, player(s, a), { team: pick(TEAMS, b), from: day(a) }, c),
  mark: (s, a, b, c) => markPlayer(s, player(s, a), { labels: [`${b}`], nobody: b > 8 }, c),
  card: (s, a, b, c) => putCard(s, 'Ours', readLineRules(`${2 + a} singles, best of 3`), c),
  rules: (s, a, b, c) => changeRules(s, { win: a, card: pick([undefined, 'british', 'ours'], b) }, c),
  addFixture,
  removeFixture: onFixture((s, { id }, a, b, c) => removeFixtures(s, [id], c)),
  score: onFixture((s, { id }, a, b, c) => enterCard(s, id, { score: [b % 3, 1] }, c)),
  line: onFixture((s, { id }, a, b, c) =>
    enterCard(s, id, { lines: [{ line: 1, sides: [[player(s, b)], []], legs: [2, b % 2] }] }, c),
  ),
  feat: onFixture((s, { id }, a, b, c) =>
    enterCard(s, id, { feats: [{ player: player(s, a), kind: 'maximum', value: 180, count: 1 + b }] }, c),
  ),
  clear: onFixture((s, { id }, a, b, c) => clearResults(s, [id], c)),
  ruling: onFixture((s, fixture, a, b, c) => addRuling(s, pick(rulingsOn(fixture, b), a), c)),
  removeRuling: (s, a, b, c) => removeRuling(s, idIn(liveRulings(s), a), c),
  cricket: (s, a, b, c) =>
    addLegs(
      s,
      [
        {
          format: STANDARD_CRICKET,
          sides: [0, 1].map((side) => ({ players: [player(s, a + side)] })),
          winner: b % 2,
        },
      ],
      c,
    ),
  columns: (s, a, b, c) =>
    putRecords(s, 'columnChoices', [{ id: `${a % 2}`, columns: { [b]: 'winner' } }], c),
  cup: (s, a, b, c) =>
    drawCup(
      s,
      { name: 'Cup', of: 'players', entrants: [[player(s, a)], [player(s, a + 1)]], seeded: true },
      c,
    ),
  tie: (s, a, b, c) => setTieResult(s, idIn(readyTies(s), a), { score: [2, b % 2] }, c),
};
