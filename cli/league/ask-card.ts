// `fixtures result` in a terminal: the card, a line at a time, as it is written.
import { cardOf, MOST_LINES } from '../../core/league/cards.ts';
import { fixtureName } from '../../core/league/fixture-list.ts';
import { totalOfLines } from '../../core/league/lines.ts';
import { fixtureResult, type FixtureResult } from '../../core/league/results.ts';
import { isStandIn, teamName } from '../../core/league/teams.ts';
import { playerMeant, readFeats, readLine, readScore, rostersOf } from '../../core/league/typed-card.ts';
import type { End, Fixture, LineRule } from '../../core/league/types.ts';
import { describeFeat, lengthText, lineName, scoreText } from '../../core/league/wording.ts';
import { nearest } from '../../core/season/likeness/suggest.ts';
import { activePeople } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import { agrees, BACK, type Ask } from '../ask.ts';
import { contextNow } from '../changes/change.ts';
import { DataError, isUsersFault, messageOf } from '../errors.ts';
import { tell } from '../terminal.ts';
import { describeDisagreement, describeMatch } from './describe.ts';
import { withKeyedCard, type KeyedCard } from './keyed-card.ts';
import { standInQuestion } from './questions.ts';

interface Interview {
  ask: Ask;
  season: Season;
  fixture: Fixture;
}

/** The card so far, and the question that comes next: a line's number, or one of the two that follow the lines. */
interface Progress {
  card: KeyedCard;
  next: number | 'feats' | 'total' | 'done';
}

const INDENT = ' '.repeat(4);

const trial = ({ season, fixture }: Interview, card: KeyedCard): Season =>
  withKeyedCard(season, fixture, card, contextNow());

const resultSoFar = (interview: Interview, card: KeyedCard): FixtureResult =>
  fixtureResult(trial(interview, card), interview.fixture);

const rulesOf = ({ season, fixture }: Interview): LineRule[] | undefined => cardOf(season, fixture)?.lines;

function greet({ season, fixture }: Interview): void {
  const { date } = fixtureResult(season, fixture);
  tell(
    [fixtureName(season, fixture), date, cardOf(season, fixture)?.name].filter(Boolean).join(', '),
    'bold',
  );
  let number = 0;
  rostersOf(season, fixture).forEach((roster, end) => {
    const players = roster.map(({ name }) => `${++number} ${name}`).join('  ');
    tell(`${teamName(season, end ? fixture.away : fixture.home)}: ${players || 'no players yet'}`);
  });
  tell(
    '\nType the home players, the away players and the legs: "1 7 2-1", "ann v bo 2-1" or just "2-1".',
    'dim',
  );
  tell(
    `Enter ${cardOf(season, fixture) ? 'leaves a line as it is' : 'ends the lines'}, ${BACK} goes back, and Ctrl+C stops without saving.\n`,
    'dim',
  );
}

/** The whole name. One that nobody has is questioned, and may join the card's newcomers. */
async function choosePlayer(
  interview: Interview,
  card: KeyedCard,
  typed: string,
  end?: End,
): Promise<string> {
  const { ask, season, fixture } = interview;
  // The numbers are those of the list on the screen, which has no newcomers.
  const known = /^\d+$/.test(typed) ? season : trial(interview, { ...card, lines: [], feats: [] });
  const person = playerMeant(known, fixture, typed, end);
  if (person) return person.name;
  const near = nearest(
    typed,
    activePeople(known).map(({ name }) => name),
  );
  if (near && (await agrees(ask, `${INDENT}Did you mean ${near}?`))) return near;
  const nobody = isStandIn(typed) && (await agrees(ask, INDENT + standInQuestion(typed)));
  if (!nobody && !(await agrees(ask, `${INDENT}Add ${typed} as a new player?`)))
    throw new DataError('Type it again.');
  card.newcomers = [...card.newcomers, { name: typed, end, nobody }];
  return typed;
}

/** A decider is asked for only when the score is level. */
function lineAfter(interview: Interview, card: KeyedCard, line: number): Progress['next'] {
  const rules = rulesOf(interview);
  if (line >= (rules?.length ?? MOST_LINES)) return 'feats';
  const [home, away] = totalOfLines(resultSoFar(interview, card).lines.filter((other) => other.line <= line));
  return rules?.[line].ifLevel && home !== away ? 'feats' : line + 1;
}

async function takeLine(
  interview: Interview,
  before: KeyedCard,
  line: number,
  typed: string,
): Promise<Progress> {
  if (!typed) {
    const isEnd =
      !rulesOf(interview) && !resultSoFar(interview, before).lines.some((other) => other.line >= line);
    return { card: before, next: isEnd ? 'feats' : lineAfter(interview, before, line) };
  }
  const card = { ...before };
  const written = readLine(typed, rulesOf(interview)?.[line - 1].players);
  if (!written.legs) throw new DataError('End the line with its legs, such as 2-1.');
  const sides: typeof written.sides = [[], []];
  for (const end of [0, 1] as const)
    for (const name of written.sides[end]) sides[end].push(await choosePlayer(interview, card, name, end));
  card.lines = [...card.lines, { line, sides, legs: written.legs }];
  const season = trial(interview, card);
  const { lines } = fixtureResult(season, interview.fixture);
  const running = scoreText(totalOfLines(lines.filter((other) => other.line <= line)));
  tell(
    `${INDENT}${describeMatch(
      season,
      lines.find((other) => other.line === line)!,
    )}  (${running})`,
    'dim',
  );
  return { card, next: lineAfter(interview, card, line) };
}

async function takeFeats(interview: Interview, before: KeyedCard, typed: string): Promise<Progress> {
  if (!typed) return { card: before, next: 'total' };
  const card: KeyedCard = { ...before, feats: [], replacesFeats: true };
  for (const feat of /^none$/i.test(typed) ? [] : readFeats(typed))
    card.feats.push({ ...feat, name: await choosePlayer(interview, card, feat.name) });
  tell(INDENT + (featsSoFar(interview, card) || 'none'), 'dim');
  return { card, next: 'total' };
}

function featsSoFar(interview: Interview, card: KeyedCard): string {
  const season = trial(interview, card);
  return fixtureResult(season, interview.fixture)
    .feats.map((feat) => describeFeat(season, feat))
    .join(', ');
}

async function takeTotal(interview: Interview, before: KeyedCard, typed: string): Promise<Progress> {
  const card = { ...before, score: typed ? readScore(typed) : undefined };
  const { disagreement } = resultSoFar(interview, card);
  if (disagreement) tell(describeDisagreement(disagreement), 'yellow');
  if (disagreement && !(await agrees(interview.ask, `${INDENT}Save it so?`)))
    throw new DataError(`Type it again, or ${BACK} to go back.`);
  return { card, next: 'done' };
}

function promptFor(interview: Interview, { card, next }: Progress): string {
  const held = (text?: string | null): string => (text ? ` [${text}]` : '');
  const { score, lines } = resultSoFar(interview, card);
  if (next === 'total') return `Total as written, or Enter to save${held(score && scoreText(score))}: `;
  if (typeof next !== 'number')
    return `Feats, such as "ann 180 x2, 7 121, bo 15 darts, cy 7 marks"${held(featsSoFar(interview, card))}: `;
  const [rule, known] = [rulesOf(interview)?.[next - 1], lines.find(({ line }) => line === next)];
  const label = rule ? ` ${lineName(rule)}, ${lengthText(rule)}` : '';
  return `${String(next).padStart(2)}.${label}${held(known && describeMatch(interview.season, known))}: `;
}

/** Gives `undefined` if the user stops. */
export async function askForCard(interview: Interview): Promise<KeyedCard | undefined> {
  greet(interview);
  const steps: Progress[] = [{ card: { lines: [], feats: [], newcomers: [] }, next: 1 }];
  for (;;) {
    const progress = steps.at(-1)!;
    const { card, next } = progress;
    if (next === 'done') return card;
    const typed = await interview.ask(promptFor(interview, progress));
    if (typed === undefined) return undefined;
    try {
      if (typed === BACK) steps.splice(Math.max(1, steps.length - 1));
      else if (next === 'feats') steps.push(await takeFeats(interview, card, typed));
      else if (next === 'total') steps.push(await takeTotal(interview, card, typed));
      else steps.push(await takeLine(interview, card, next, typed));
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      tell(INDENT + messageOf(error), 'red');
    }
  }
}
