// A made-up team league, small enough to work out by hand.
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { addFeats, setLines, setScore } from '../../../core/league/edits/results.ts';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { addRuling } from '../../../core/league/edits/rulings.ts';
import { changeDivision } from '../../../core/league/edits/teams.ts';
import { seededRandom } from '../../../core/random.ts';
import { findPerson } from '../../../core/season/people.ts';
import { league } from './leagues.js';

export const context = { now: '2026-01-14T12:00', random: seededRandom(3) };

/** Ash 5–4 Elm and Fir 5–4 Oak; a week later Ash 7–2 Oak, with Elm v Fir put off. Oak is deducted a point. */
export function fourTeams() {
  const players = Object.entries({ Ann: 'Ash', Eve: 'Elm', Fay: 'Fir', Oli: 'Oak' }).map(([name, team]) => ({
    name,
    team,
    division: 'North',
  }));
  const fixtures = ['06 ash elm', '06 fir oak', '13 ash oak', '13 elm fir', '20 fir ash', '20 oak elm'].map(
    (text) => {
      const [day, home, away] = text.split(' ');
      return { date: `2026-01-${day}`, home, away };
    },
  );
  const start = league(players);
  const idOf = (name) => findPerson(start, name).id;
  return [
    [addFixtures, fixtures],
    [changeRules, { card: 'british' }],
    [changeDivision, 'north', { promoted: 1 }],
    [setScore, 'ash|elm|1', [5, 4]],
    [setScore, 'fir|oak|1', [5, 4]],
    [setScore, 'ash|oak|1', [7, 2]],
    [setLines, [{ fixture: 'ash|oak|1', line: 1, sides: [[idOf('Ann')], [idOf('Oli')]], legs: [2, 1] }]],
    [addFeats, [{ fixture: 'ash|elm|1', player: idOf('Eve'), kind: 'checkout', value: 121 }]],
    [addFeats, [{ fixture: 'ash|oak|1', player: idOf('Ann'), kind: 'maximum', value: 180, count: 2 }]],
    [addRuling, { kind: 'postponement', fixture: 'elm|fir|1', to: null, reason: 'Snow' }],
    [addRuling, { kind: 'deduction', team: 'oak', points: 1, date: '2026-01-13', reason: 'Late card' }],
  ].reduce((season, [edit, ...values]) => edit(season, ...values, context), start);
}
