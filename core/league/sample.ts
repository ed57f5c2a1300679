// "Oche Valley League": a made-up team league in mid-season, thrown by the seeded generator.
import { isX01 } from '../darts/game-format.ts';
import { randomBelow, seededRandom, shuffled, type Random } from '../random.ts';
import { addDays } from '../season/context.ts';
import { addLegs } from '../season/edits/games.ts';
import { addPlayers, markPlayer } from '../season/edits/players.ts';
import { createSeason } from '../season/edits/settings.ts';
import { throwLeg } from '../season/sample.ts';
import type { EditContext, NewLeg, Person, Season } from '../season/types.ts';
import { cardOf, legsOfWhitewash, scoreOfLine } from './cards.ts';
import { drawCup, setTieResult } from './cups/edits.ts';
import { readyTies } from './cups/view.ts';
import { addFeats, setLines, type NewFeat, type NewLine } from './edits/results.ts';
import { changeRules } from './edits/rules.ts';
import { addRuling, type NewRuling } from './edits/rulings.ts';
import { addTeams, changeDivision } from './edits/teams.ts';
import { lineId, liveFixtures } from './fixture-list.ts';
import { makeFixtures } from './fixtures/make.ts';
import { COMMON_AWARDS } from './rules.ts';
import { idFromName, rosterOf } from './teams.ts';
import type { Both, Day, End, Fixture, LineRule, Score } from './types.ts';

/** Best first: its name, its venue and its players, of whom the first carries the label. */
const TEAMS = [
  ['Red Lion A', 'Red Lion', 'Maeve,Otto,Big Len,Dougal'],
  ['Old Oak', 'Old Oak', 'Priya,Wilf,Casper,Tariq'],
  ['Ferry Arrows', 'The Ferry', 'Zoë,Barney,Hugo,Emeka'],
  ['Plough', 'The Plough', 'Inès,Fergus,Sandy,Viktor'],
  ['Railway', 'Railway Club', 'Greta,Monty,Jonah,Kenji'],
  ['Three Tuns', 'Three Tuns', 'Nell,Rufus,Idris,Clem'],
  ['Red Lion B', 'Red Lion', 'Tilly,Anders,Percy,Yusuf'],
  ['Ferry Flights', 'The Ferry', 'Bronwen,Gus,Lorcan,Ravi'],
  ['Anchor', 'The Anchor', 'Hattie,Quentin,Ezra,Stan'],
  ['Windmill', 'The Windmill', 'Oona,Desmond,Felix,Marek'],
  ['Woolpack', 'The Woolpack', 'Cora,Alfie,Niall,Ulrich'],
  ['Beehive', 'The Beehive', 'Sadie,Hamish,Wesley,Lionel'],
];
const PREMIER_TEAMS = 6;
const WEEKS_PLAYED = 6;

function setUp(start: Day, context: EditContext): Season {
  let season = createSeason('Oche Valley League', context, { dartLimit: null });
  season = { ...season, settings: { ...season.settings, madeUp: true } };
  const teams = TEAMS.map(([name, venue], place) => ({
    name,
    venue,
    division: place < PREMIER_TEAMS ? 'Premier' : 'Division One',
  }));
  season = addTeams(season, teams, context);
  season = addPlayers(
    season,
    TEAMS.flatMap(([team, , names]) => names.split(',').map((name) => ({ name, team }))),
    context,
  );
  for (const { name } of teams)
    season = markPlayer(season, rosterOf(season, idFromName(name))[0].id, { labels: ['women'] }, context);
  season = changeRules(
    season,
    { card: 'british', closeLoss: { margin: 1, points: 1 }, win: 3, awards: COMMON_AWARDS },
    context,
  );
  season = changeDivision(season, idFromName('Premier'), { card: 'american', relegated: 1 }, context);
  season = changeDivision(season, idFromName('Division One'), { promoted: 1 }, context);
  return makeFixtures(season, { start }, context);
}

/** The chance of hitting a treble or a double, which falls down the list of players. */
const skillOf = ({ records }: Person): number => 0.17 - records[0].seq * 0.0015;

function cricketLeg(players: Person[], winner: number, random: Random): NewLeg {
  const rounds = 11 + randomBelow(random, 8);
  const sides = players.map(({ id }, side) => ({
    players: [id],
    darts: 3 * rounds,
    marks: (side === winner ? 26 : 17) + randomBelow(random, 9),
    high: 4 + randomBelow(random, 3) + Number(random() < 0.05),
  }));
  return { sides, winner };
}

/** Singles are scored leg by leg, as on a tablet. The rest are only written on the card. */
function playLine(
  night: Fixture,
  line: number,
  rule: LineRule,
  sides: Both<Person[]>,
  random: Random,
): { legs: NewLeg[]; score: Score } {
  const leaders = sides.map(([first]) => first);
  const skills = leaders.map(skillOf);
  const match = { id: lineId(night.id, line), fixture: night.id, line, legs: legsOfWhitewash(rule) };
  const [legs, score]: [NewLeg[], Score] = [[], [0, 0]];
  while (Math.max(...score) < match.legs) {
    const winner = Number(random() < 0.5 + 4 * (skills[1] - skills[0]));
    const home = legs.length % 2;
    const inOrder = <Item>(items: Item[]): Item[] => (home ? items.toReversed() : items);
    const leg =
      isX01(rule.game) && rule.players === 1
        ? throwLeg(
            inOrder(leaders).map(({ id }) => id),
            inOrder(skills),
            random,
          )
        : cricketLeg(inOrder(leaders), winner ^ home, random);
    score[leg.winner ^ home]++;
    legs.push({
      ...leg,
      format: rule.game,
      played: night.date!,
      match: { ...match, home },
      importKey: `${match.id}/${legs.length + 1}`,
    });
  }
  return { legs: rule.players === 1 ? legs : [], score };
}

function playNights(season: Season, nights: Fixture[], random: Random, context: EditContext): Season {
  const [lines, legs, feats]: [NewLine[], NewLeg[], NewFeat[]] = [[], [], []];
  for (const night of nights) {
    const orders = [night.home, night.away].map((team) => shuffled(rosterOf(season, team), random));
    let [lead, turn] = [0, 0];
    cardOf(season, night)!.lines.forEach((rule, index) => {
      if (rule.ifLevel && lead) return;
      const [home, away] = orders.map((order) =>
        Array.from({ length: rule.players }, (_, seat) => order[(turn + seat) % order.length]),
      );
      turn += rule.players;
      const played = playLine(night, index + 1, rule, [home, away], random);
      const [forHome, forAway] = scoreOfLine(rule, played.score);
      lead += forHome - forAway;
      legs.push(...played.legs);
      lines.push({
        fixture: night.id,
        line: index + 1,
        sides: [home.map(({ id }) => id), away.map(({ id }) => id)],
        legs: played.legs.length ? undefined : played.score,
      });
      if (played.legs.length || !isX01(rule.game) || random() > 0.25) return;
      const feat =
        random() < 0.5
          ? { kind: 'maximum' as const, value: 180 }
          : { kind: 'checkout' as const, value: 100 + randomBelow(random, 41) };
      feats.push({ ...feat, fixture: night.id, player: (forHome ? home : away)[0].id });
    });
  }
  return addFeats(addLegs(setLines(season, lines, context), legs, context), feats, context);
}

function playCup(before: Season, start: Day, random: Random, context: EditContext): Season {
  const entrants = TEAMS.map(([name]) => [idFromName(name)]);
  const dates = [2, 4, 7, 10].map((week) => addDays(start, 7 * week + 2));
  let season = drawCup(before, { name: 'Valley Cup', of: 'teams', entrants, seeded: true, dates }, context);
  for (let round = 0; round < 2; round++)
    for (const tie of readyTies(season).filter(({ date }) => date === dates[round])) {
      const [lost, winner] = [1 + randomBelow(random, 4), Number(random() < 0.3) as End];
      season = setTieResult(season, tie.id, { score: winner ? [lost, 9 - lost] : [9 - lost, lost] }, context);
    }
  return season;
}

/** Its sixth week of ten was played yesterday, and one of that night's cards is still to come in. */
export function sampleLeague(today: Day): Season {
  const start = addDays(today, -1 - 7 * (WEEKS_PLAYED - 1));
  // Samples of different days differ in their dates, so they must not pass for copies of one season.
  const context = { now: `${today}T00:00`, random: seededRandom(Number(today.replaceAll('-', ''))) };
  const random = seededRandom(501);
  const drawn = setUp(start, context);
  const past = liveFixtures(drawn).filter(({ date }) => date! < today);
  const [givenUp, forfeited, postponed, late] = [past[10], past[13], past[26], past.at(-1)!];
  const played = playNights(
    drawn,
    past.filter((night) => ![givenUp, postponed, late].includes(night)),
    random,
    context,
  );
  const rulings: NewRuling[] = [
    { kind: 'walkover', fixture: givenUp.id, team: givenUp.home, reason: 'Too few players' },
    { kind: 'forfeit', fixture: forfeited.id, team: forfeited.away, line: 2, reason: 'Player not signed on' },
    {
      kind: 'deduction',
      team: idFromName('Anchor'),
      points: 1,
      date: addDays(start, 22),
      reason: 'Late card',
    },
    { kind: 'postponement', fixture: postponed.id, to: addDays(today, 9), reason: 'Flooded cellar' },
  ];
  return playCup(
    rulings.reduce((season, ruling) => addRuling(season, ruling, context), played),
    start,
    random,
    context,
  );
}
