import { formatKey, isCricket, isX01 } from '../../core/darts/game-format.ts';
import { dayOf } from '../../core/season/context.ts';
import { allLegs, legRecords } from '../../core/season/live-games.ts';
import { compareEntries } from '../../core/season/order.ts';
import { isSameName, personById } from '../../core/season/people.ts';
import { thrownBySide } from '../../core/season/statistics/throws.ts';
import type { LegRecord, Person, Season } from '../../core/season/types.ts';
import { command, dayOption, textOption, wholeNumberOption } from '../command.ts';
import { nameOfGame, nameOfSide, namesOfLosers, timeOf } from '../describe.ts';
import { findPlayer } from '../find-player.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';

type Filters = Partial<Record<'player' | 'against' | 'team' | 'division' | 'from' | 'to', string>> & {
  duds?: boolean;
};

function testsOf(season: Season, filters: Filters): ((game: LegRecord) => boolean)[] {
  const { player, against, from, to, duds } = filters;
  const withSomeone = (test: (person: Person) => boolean) => (game: LegRecord) =>
    game.sides.some(({ players }) => players.some((id) => test(personById(season, id)!)));
  const people = [player, against].flatMap((name) => (name === undefined ? [] : findPlayer(season, name)));
  const groups = (['team', 'division'] as const).filter((field) => filters[field] !== undefined);
  return [
    ...people.map((wanted) => withSomeone((person) => person === wanted)),
    ...groups.map((field) => withSomeone((person) => isSameName(person[field] ?? '', filters[field]!))),
    ({ played }) => (!from || dayOf(played) >= from) && (!to || dayOf(played) <= to),
    ({ dud }) => !duds || !!dud,
  ];
}

/** Named as the columns of a results file are. What is not known is `null`. */
function rowOf(season: Season, game: LegRecord) {
  const { id, winner, first, format, limit, dud = false, counts, sides } = game;
  const x01 = isX01(format) ? format : undefined;
  const thrown = thrownBySide(game);
  const won = thrown[winner];
  const lost = sides.length === 2 ? thrown[1 - winner] : undefined;
  return {
    id,
    date: timeOf(game),
    winner: nameOfSide(season, game, winner),
    loser: namesOfLosers(season, game),
    darts: won.darts,
    checkout: won.checkout,
    winner_high: won.high,
    loser_high: lost?.high ?? null,
    loser_left:
      x01 && lost && lost.points !== null ? (sides[1 - winner].start ?? x01.start) - lost.points : null,
    first: first === undefined ? null : nameOfSide(season, game, first),
    dud,
    match: game.match?.id ?? null,
    start: x01?.start ?? null,
    in: x01?.in ?? null,
    out: x01?.out ?? null,
    limit,
    counts,
    ...(!x01 && { game: nameOfGame(format) }),
    ...(isCricket(format) && { winner_marks: won.points, loser_marks: lost?.points ?? null }),
  };
}

function noteOn({ settings }: Season, { dud, format, counts }: LegRecord): string | null {
  const notes = [
    dud && 'dud',
    formatKey(format) !== formatKey(settings.format) && nameOfGame(format),
    counts === 'wins' && 'handicap',
    counts === 'nothing' && 'not counted',
  ];
  return notes.filter(Boolean).join(', ') || null;
}

/** A leg that an edit moved to the other list left a marker, but is not removed. */
function removedLegs(season: Season): LegRecord[] {
  const standing = new Set(allLegs(season).map(({ id }) => id));
  const byId = new Map(legRecords(season).map((leg) => [leg.id, leg]));
  return [...byId.values()].filter(({ id, removed }) => removed && !standing.has(id)).sort(compareEntries);
}

export const list = command({
  usage: 'list',
  summary: 'List games, in order of play',
  examples: [
    ['game list --last 10', 'The latest ten'],
    ['game list --player Ann --against Bob --from 2026-03-01', 'Their meetings since March'],
  ],
  options: (parser) =>
    parser.options({
      player: textOption("Only this player's"),
      against: textOption('Only those with this opponent'),
      team: textOption('Only those with a player of this team'),
      division: textOption('Only those with a player of this division'),
      from: dayOption('from', 'From this day on'),
      to: dayOption('to', 'Up to the end of this day'),
      duds: { type: 'boolean', describe: 'Only duds' },
      removed: { type: 'boolean', describe: 'The removed games, in place of those that stand' },
      last: wholeNumberOption('last', 'Only the latest so many', 1),
      ...JSON_OPTIONS,
    }),
  run(args) {
    const { path, season } = openSeason(args);
    const tests = testsOf(season, args);
    const games = (args.removed ? removedLegs(season) : allLegs(season))
      .filter((game) => tests.every((passes) => passes(game)))
      .slice(-(args.last ?? Infinity));
    const rows = games.map((game) => rowOf(season, game));
    if (args.json) return writeJson(rows, args, path);
    if (!rows.length) return tell('There are no such games.');
    printTable(
      [
        { heading: 'Id', cell: (row) => row.id },
        { heading: 'Played', cell: (row) => row.date },
        { heading: 'Winner', cell: (row) => row.winner },
        { heading: 'Loser', cell: (row) => row.loser },
        { heading: 'Darts', cell: (row) => row.darts, align: 'right' },
        { heading: 'Checkout', cell: (row) => row.checkout, align: 'right' },
        { heading: 'Note', cell: (_, index) => noteOn(season, games[index]), optional: true },
      ],
      rows,
    );
  },
});
