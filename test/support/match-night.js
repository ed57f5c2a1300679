// A made-up league with the American card, and nights of it thrown dart by dart.
import { computerThrow } from '../../core/darts/coach/opponent.ts';
import { computerCricketThrow, cricketPositionOf } from '../../core/darts/cricket/opponent.ts';
import { isX01 } from '../../core/darts/game-format.ts';
import { anyGame } from '../../core/darts/kinds.ts';
import { currentScore, nextLeg, startMatch, tally } from '../../core/darts/match.ts';
import { settleWin, throwDart } from '../../core/darts/moves.ts';
import { turnOf } from '../../core/darts/x01/turn.ts';
import { changeRules } from '../../core/league/edits/rules.ts';
import { addTeams } from '../../core/league/edits/teams.ts';
import { makeFixtures } from '../../core/league/fixtures/make.ts';
import { nightCard } from '../../core/league/night/card.ts';
import { confirmCard } from '../../core/league/night/edits.ts';
import { playOfLine } from '../../core/league/night/play.ts';
import { rosterOf } from '../../core/league/teams.ts';
import { seededRandom } from '../../core/random.ts';
import { addPlayers } from '../../core/season/edits/players.ts';
import { createSeason } from '../../core/season/edits/settings.ts';
import { recordMatch, withLegId } from '../../core/season/record-match.ts';

export const contextOf = (seed) => ({ now: '2026-09-01T20:15', random: seededRandom(seed) });

const ROSTERS = {
  'Crown & Anchor':
    'Maeve Pellow,Otto Brandreth,Len Quill,Dougal Marr,Priya Venn,Wilf Askey,Casper Roe,Tariq Lunt',
  'Ferry Arrows':
    'Zoë Harkin,Barney Tull,Hugo Sayle,Emeka Dray,Inès Corbel,Fergus Nye,Sandy Kemble,Viktor Ott',
  Windmill: 'Oona Speight,Desmond Yeo',
};

export function americanLeague(context = contextOf(1)) {
  const teams = Object.keys(ROSTERS).map((name) => ({ name, venue: `The ${name}`, division: 'Premier' }));
  const players = Object.entries(ROSTERS).flatMap(([team, names]) =>
    names.split(',').map((name) => ({ name, team })),
  );
  const season = addTeams(createSeason('Made-up Valley League 2026', context), teams, context);
  const ruled = changeRules(addPlayers(season, players, context), { card: 'american' }, context);
  return makeFixtures(ruled, { start: '2026-09-01' }, context);
}

export const FIXTURE = 'crown & anchor|ferry arrows|1';

function playMatch(play, sigma, random) {
  let match = startMatch({ ...play, id: 'match', seed: 1, season: '' }, null);
  for (;;) {
    while (currentScore(anyGame, match).winner === null) {
      const { dart } = isX01(match.format)
        ? computerThrow(turnOf(match), sigma, random)
        : computerCricketThrow(cricketPositionOf(match), sigma, random);
      match = throwDart(anyGame, match, dart);
    }
    match = withLegId(anyGame, settleWin(anyGame, match), random);
    if (tally(match).isOver) return match;
    match = nextLeg(match, null);
  }
}

/** Every line that falls due, and the captains' confirmation. `sigma` is each player's spread, in mm. */
export function playNight(before, sigma, context) {
  let season = before;
  const { home, away } = nightCard(season, FIXTURE).fixture;
  let turn = 0;
  for (
    let due;
    (due = nightCard(season, FIXTURE).lines.find(({ isDue }) => isDue));
    turn += due.rule.players
  ) {
    const sides = [home, away].map((team) => {
      const roster = rosterOf(season, team);
      return Array.from({ length: due.rule.players }, (_, seat) => roster[(turn + seat) % roster.length].id);
    });
    const match = playMatch(playOfLine(FIXTURE, { ...due, sides }, due.line % 2), sigma, context.random);
    season = recordMatch(anyGame, season, match, context);
  }
  return confirmCard(season, FIXTURE, context);
}
