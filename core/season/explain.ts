// In English, for programs and the command line. The elements have their own translated sentences.
import { explainLeague } from '../league/explain.ts';
import { explainSchedule } from '../league/fixtures/explain.ts';
import { explainLink } from '../league/links/explain.ts';
import type { Refusal, SeasonRefusalCode } from './refusal.ts';

const VISIT = 'a visit is 0 to 180, and a total that three darts can make';
const LEFT = 'it must be a score that can still be finished, and no more than the start';
const START = 'a start is a whole number from 2 up';

/** For each part of a result: what to call it, and what it may be. */
const FIELDS: Record<string, [label: string, rule: string]> = {
  played: ['date', 'write it as 2025-08-24 or 2025-08-24T19:03'],
  format: ['format', `${START}, "in" is straight or double, and "out" is straight, double or master`],
  first: ['first thrower', 'name the winner or the loser'],
  darts: ['number of darts', 'count all the winner’s darts in the leg; 501 takes at least 9'],
  checkout: ['checkout', 'give the winner’s whole last visit, which three darts can finish (a dud has none)'],
  winnerHigh: ['winner’s best visit', `${VISIT}, no less than the checkout`],
  winnerLeft: ['winner’s score left', `only a dud has one, and ${LEFT}`],
  winnerVisits: ['winner’s visit', `${VISIT}, and none follows the checkout`],
  winnerStart: ['winner’s start', START],
  loserDarts: ['loser’s number of darts', 'it is a whole number'],
  loserHigh: ['loser’s best visit', VISIT],
  loserLeft: ['loser’s score left', LEFT],
  loserVisits: ['loser’s visit', `${VISIT}, and only the winner checks out`],
  loserStart: ['loser’s start', START],
  cricketDarts: ['number of darts', 'count all that the side threw; cricket takes at least 8 to win'],
  marks: ['number of marks', 'count those that closed or scored, at most 3 a dart; a winner has at least 21'],
  bestMarks: ['best visit', 'in cricket it is 0 to 9 marks, and no more than the leg’s'],
  cricketVisit: [
    'visit',
    'in cricket it is up to three darts, as T20+S19+DB or miss, and none follows the win',
  ],
  cricketTurns: [
    'numbers of visits',
    'the sides take turns, so the loser has as many, or one fewer if the winner threw first',
  ],
  cricketEnd: [
    'last visit',
    'it does not win the leg for the winner. Look for a dart that is missing or mistyped',
  ],
  loserVisitCount: ['loser’s number of visits', ''],
};

/** The cause, and the way out. */
export function explain(refusal: Refusal): string {
  const { code, values } = refusal;
  const { name, value, expected } = values;
  const [label, rule] = FIELDS[values.field] ?? [values.field, 'check it'];
  const sentences: Record<SeasonRefusalCode, string> = {
    notJson: `It is not valid JSON (${values.cause}). It may be cut short: fetch it again, or use a backup.`,
    notASeason: 'It is not a Taproom season file.',
    newerVersion: `It has format version ${values.version}, which is newer than this program. Update Taproom to open it.`,
    damaged: `It is damaged: ${values.path} is missing or wrong. Mend that part, or use a backup.`,
    tooDeep: `It has data nested more than ${values.most} levels deep, which no season does. Fetch it again, or use a backup.`,
    tooLong: `“${values.start}…” has ${Number(values.length).toLocaleString('en')} characters, and the most is ${values.most}. Shorten it.`,
    changedSince: 'What that change touched has been changed since, so it was not taken back.',
    otherOrigin: `“${values.title}” is another season, not a copy of this one.`,
    emptyName: 'A name cannot be empty.',
    nameTaken: `There is already a player called ${name}. Choose another name, or join the two.`,
    playedEachOther: `${name} and ${values.other} have played each other, so they cannot be one person. Correct that game first.`,
    notFound: `Nothing in this season has the id ${values.id}.`,
    badLimit: `A dart limit is a multiple of 3 from 9 up, so not ${value}. Try ${values.lower} or ${values.higher}.`,
    badSides: 'A leg needs a winner and a loser, and nobody can be named twice in it.',
    impossible: `The ${label} cannot be ${value}: ${rule}.`,
    impossibleFinish: `A leg of ${value} darts leaves ${values.darts} for the last visit, too few to check out ${values.checkout}. Check both figures.`,
    mismatch: `The ${label} is ${value}, but the visits make it ${expected}. Correct one, or leave it out.`,
    unfinished: `The winner’s visits leave ${value}, not 0. Look for a visit that is missing or mistyped.`,
  };
  return (
    sentences[code as SeasonRefusalCode] ??
    explainLeague(refusal) ??
    explainSchedule(refusal) ??
    explainLink(refusal) ??
    code
  );
}
