// Fixtures, their scores and their cards into the season.
import { groupBy } from '../../group-by.ts';
import { addFixtures, nextFixtureId, type NewFixture } from '../../league/edits/fixtures.ts';
import {
  checkedFeat,
  checkedLine,
  enterCard,
  requireScoreFits,
  setScores,
} from '../../league/edits/results.ts';
import { dateOf, fixtureById, lineId } from '../../league/fixture-list.ts';
import { fixtureResult, hasResult } from '../../league/results.ts';
import type { Both, Fixture, Score } from '../../league/types.ts';
import { requireName } from '../../season/edits/players.ts';
import { live } from '../../season/edits/put.ts';
import { sameJson } from '../../season/edits/revise.ts';
import { allLegs } from '../../season/live-games.ts';
import { findPerson, personById } from '../../season/people.ts';
import type { EditContext, Match, Season } from '../../season/types.ts';
import { isKind } from '../legs/keys.ts';
import { matchNamesToPlayers, strangerProblems } from '../legs/players.ts';
import type { ImportOptions } from '../options.ts';
import { readEach } from '../problems.ts';
import type { FixtureRow, LegRow, LineRow, Problem } from '../shapes/reading.ts';
import type { Place } from '../tables/table.ts';
import { lineNumbers } from './line-numbers.ts';
import { importedLegs, legsOfNight, nightsOf, pairFixtures, type Night } from './pair-fixtures.ts';
import { withTeamsOfFixtures } from './roster.ts';

export interface ImportedFixtures {
  season: Season;
  /** The place on a card of each leg of an export. */
  onCard: Map<LegRow, Match>;
  /** Legs of an export that were scored here too. */
  scoredHere: Set<LegRow>;
  /** Rows that differ from what the season has for their fixture. */
  corrections: { place: Place; fixture: Fixture }[];
}

const writtenLines = ({ lines }: FixtureRow): LineRow[] => lines.filter(({ played }) => !played);

const numbersOf = (season: Season, { fixture, lines }: Night): number[] =>
  lineNumbers(
    season,
    fixture!,
    lines,
    lines.map(({ number }) => number),
  );

/** As it was written, and as it counts: a ruling can set the two apart. */
const totalsOf = (season: Season, fixture: Fixture): Score[] =>
  [
    season.scores?.find(({ id, removed }) => id === fixture.id && !removed)?.score,
    fixtureResult(season, fixture).score,
  ].filter((total) => !!total);

function differs(season: Season, night: Night): boolean {
  const { fixture, day, score, isResult } = night;
  if (!fixture || legsOfNight(night).length) return false;
  if (!isResult)
    return (
      !!day &&
      !!fixture.date &&
      ![fixture.date, dateOf(season, fixture)].includes(day) &&
      !hasResult(season, fixture)
    );
  const known = fixtureResult(season, fixture);
  const totals = totalsOf(season, fixture);
  if (score && totals.length && !totals.some((total) => sameJson(score, total))) return true;
  return numbersOf(season, night).some((number, index) => {
    const [row, line] = [night.lines[index], known.lines.find((each) => each.line === number)];
    if (!line?.legs || !row.legs) return false;
    const hasOthers = line.sides.some(
      (ids, end) =>
        ids.length &&
        row.sides[end].some((name) => !ids.some((id) => personById(season, id) === findPerson(season, name))),
    );
    return hasOthers || !sameJson(line.legs, row.legs);
  });
}

/** Adds the fixtures that are new, and gives each night its own. One that was drawn keeps its date, unless a list moves it. */
function withFixtures(before: Season, nights: Night[], moved: Set<Night>, context: EditContext): Season {
  const taken = new Set(live(before.fixtures).map(({ id }) => id));
  const drafts = nights.map((night): NewFixture | undefined => {
    const { fixture, home, away, day, key, isResult } = night;
    if (!fixture) {
      const id = nextFixtureId(taken, night);
      taken.add(id);
      return { id, home, away, date: day, importKey: day ? undefined : key };
    }
    const date = moved.has(night) ? day : (fixture.date ?? day);
    const needsKey = isResult && !legsOfNight(night).length && ![date, dateOf(before, fixture)].includes(day);
    const importKey = needsKey ? key : fixture.importKey;
    if (date !== fixture.date || importKey !== fixture.importKey)
      return { id: fixture.id, home: fixture.home, away: fixture.away, date, importKey };
  });
  const season = addFixtures(
    before,
    drafts.filter((draft) => draft !== undefined),
    context,
  );
  nights.forEach(
    (night, index) => (night.fixture = fixtureById(season, drafts[index]?.id ?? night.fixture!.id)),
  );
  return season;
}

function withScores(season: Season, nights: Night[], problems: Problem[], context: EditContext): Season {
  const scores = new Map<string, Score>();
  readEach(nights, problems, ({ fixture, score }) => {
    if (!score || totalsOf(season, fixture!).some((total) => sameJson(score, total))) return;
    requireScoreFits(season, fixture!, score);
    scores.set(fixture!.id, score);
  });
  return setScores(season, scores, context);
}

function withCards(
  before: Season,
  nights: Night[],
  options: ImportOptions,
  problems: Problem[],
  context: EditContext,
): Season {
  const named = readEach(nights.flatMap(writtenLines), problems, (row) => {
    row.sides.flat().forEach(requireName);
    return { ...row, names: row.sides.flat() };
  });
  const matched = matchNamesToPlayers(
    before,
    named.flatMap(({ names }) => names),
    context,
  );
  problems.push(...strangerProblems(matched, named, options.addPlayers));
  if (problems.length) return before;
  let { season } = matched;
  readEach(
    nights.filter((night) => writtenLines(night).length),
    problems,
    (night) => {
      const fixture = night.fixture!.id;
      const numbers = numbersOf(season, night);
      const known = fixtureResult(season, night.fixture!).lines;
      const entries = readEach(night.lines, problems, (row) => {
        const sides = row.sides.map((side) => side.map(matched.idOf)) as Both<string[]>;
        const number = numbers[night.lines.indexOf(row)];
        const line = {
          fixture,
          line: number,
          sides,
          legs: row.legs,
          game: row.game,
          worth: row.worth,
          per: row.per,
        };
        const feats = row.feats.map((feat) => ({ ...feat, fixture, player: matched.idOf(feat.player) }));
        for (const feat of feats) checkedFeat(season, feat);
        const was = known.find((each) => each.line === number);
        const isSame = (ids: string[], end: number): boolean =>
          !ids.length || sameJson(ids.toSorted(), was?.sides[end].toSorted());
        const isKnown = was && sides.every(isSame) && (!row.legs || sameJson(row.legs, was.legs));
        if (!isKnown) checkedLine(season, line);
        return { lines: isKnown ? [] : [line], feats };
      });
      const [lines, feats] = [
        entries.flatMap((entry) => entry.lines),
        entries.flatMap((entry) => entry.feats),
      ];
      if (lines.length || feats.length)
        season = enterCard(season, fixture, { lines, feats, score: night.score }, context);
    },
  );
  return season;
}

function placesOnCards(season: Season, nights: Night[]): Pick<ImportedFixtures, 'onCard' | 'scoredHere'> {
  const knownAs = importedLegs(season);
  const onCard = new Map<LegRow, Match>();
  const scoredHere = new Set<LegRow>();
  const ownLegs = groupBy(
    allLegs(season).filter(({ match, importKey }) => match?.fixture && !isKind(importKey, 'named')),
    ({ match }) => lineId(match!.fixture!, match!.line!),
  );
  for (const night of nights.filter((each) => legsOfNight(each).length)) {
    const fixture = night.fixture!.id;
    const given = night.lines.map(
      ({ played }) =>
        played!.map((leg) => knownAs(leg)?.match).find((match) => match?.fixture === fixture)?.line,
    );
    lineNumbers(season, night.fixture!, night.lines, given).forEach((line, index) => {
      const [id, played] = [lineId(fixture, line), night.lines[index].played!];
      for (const leg of played) onCard.set(leg, { id, fixture, line, home: leg.home });
      for (const leg of played.slice(0, ownLegs.get(id)?.length ?? 0)) if (!knownAs(leg)) scoredHere.add(leg);
    });
  }
  return { onCard, scoredHere };
}

/** Adds every fault to `problems`. */
export function importFixtures(
  before: Season,
  rows: readonly FixtureRow[],
  options: ImportOptions,
  problems: Problem[],
  context: EditContext,
): ImportedFixtures {
  if (!rows.length) return { season: before, onCard: new Map(), scoredHere: new Set(), corrections: [] };
  const withTeams = withTeamsOfFixtures(before, rows, options.addPlayers, problems, context);
  const all = nightsOf(withTeams, rows, options.dateOrder, problems);
  pairFixtures(withTeams, all);

  const differing = new Set(all.filter((night) => differs(withTeams, night)));
  const corrections = [...differing].map((night) => ({ place: night, fixture: night.fixture! }));
  const { corrections: choice = 'skip' } = options;
  if (choice === 'add') for (const night of differing) night.fixture = undefined;
  const nights = all.filter((night) => choice !== 'skip' || !differing.has(night));
  const moved = new Set([...differing].filter(({ isResult }) => !isResult));
  const scored = withScores(withFixtures(withTeams, nights, moved, context), nights, problems, context);
  const season = withCards(scored, nights, options, problems, context);
  return { season, ...placesOnCards(season, nights), corrections };
}
