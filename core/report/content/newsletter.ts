// The week on one page: the editor's words, records, movers, streaks and results.
import { addDays, dayOf } from '../../season/context.ts';
import { latestDayOfPlay } from '../../season/dates.ts';
import { contestedLegs, entrantOf, isInDivision, type Entrant } from '../../season/statistics/legs.ts';
import { formatName } from '../../season/statistics/notation.ts';
import { seasonStatistics } from '../../season/statistics/statistics.ts';
import type { Standing, Statistics } from '../../season/statistics/types.ts';
import type { Game, Season } from '../../season/types.ts';
import { longDate, shortDate } from './dates.ts';
import { TOP_TENS, RUNNING_STREAKS, marksTable, recordHeadlines } from './top-tens.ts';
import { table, type Block, type Headlines, type Publication, type Table } from './publication.ts';
import { divisionName, sampleNotice, type Scope } from './scope.ts';
import { MOVE, PLAYER, RANK, WON_AND_LOST } from './standings.ts';
import { joinWithDots, tally } from './wording.ts';

const SHORT_LIST = 6;
const FALLERS = 2;
/** More results than this run down two columns. */
const FEW_RESULTS = 8;

/** The legs that two sides played against each other on one day, in one format. */
interface Meeting {
  day: string;
  format: string;
  sides: { entrant: Entrant; legs: number }[];
}

function meetingsOf(season: Season, legs: Game[]): Meeting[] {
  const meetings = new Map<string, Meeting>();
  for (const game of legs) {
    const entrants = game.sides.map((side) => entrantOf(season, side));
    const [day, format] = [dayOf(game.played), formatName(game.format)];
    const key = [day, format, entrants.map(({ id }) => id).sort()].join();
    if (!meetings.has(key))
      meetings.set(key, {
        day,
        format,
        sides: entrants.map((entrant) => ({ entrant, legs: 0 })),
      });
    meetings.get(key)!.sides.find(({ entrant }) => entrant.id === entrants[game.winner].id)!.legs++;
  }
  for (const { sides } of meetings.values()) sides.sort((a, b) => b.legs - a.legs);
  return [...meetings.values()];
}

function resultsTable(meetings: Meeting[], usualFormat: string): Table {
  const isMixed = meetings.some(({ format }) => format !== usualFormat);
  const isOneDay = new Set(meetings.map(({ day }) => day)).size === 1;
  return table<Meeting>(
    {
      title: isOneDay ? `Results of ${longDate(meetings[0].day)}` : 'Results',
      empty: 'No legs were played.',
      lanes: meetings.length > FEW_RESULTS ? 2 : 1,
      shrinksToFit: true,
    },
    [
      {
        heading: 'Date',
        tone: 'quiet',
        optional: true,
        cell: ({ day }) => (isOneDay ? null : shortDate(day)),
      },
      { ...PLAYER, cell: ({ sides }) => sides[0].entrant.name },
      { heading: 'Legs', tone: 'strong', cell: ({ sides }) => tally(sides[0].legs, sides[1].legs) },
      { heading: 'Against', holds: 'name', cell: ({ sides }) => sides[1].entrant.name },
      { heading: 'Game', optional: true, cell: ({ format }) => (isMixed ? format : null) },
    ],
    meetings,
  );
}

/** Each record that was set, broken or equalled after the day `since`, and who did it. */
function recordsTable(then: Statistics, now: Statistics, since: string): Table {
  const news = TOP_TENS.flatMap(({ key, record }) => {
    const [[best], [old]] = [now[key], then[key]];
    // A streak's mark is dated by its last win, which can be before the week whose loss ended it.
    const isOld = ({ id, value, played }: typeof best): boolean =>
      key === 'streaks'
        ? then.streaks.some((mark) => mark.id === id && mark.value === value && mark.played === played)
        : dayOf(played) <= since;
    const holders = now[key]
      .filter((mark) => mark.value === best.value && !isOld(mark))
      .map(({ name }) => name);
    if (!holders.length) return [];
    const before = old
      ? `${old.value === best.value ? 'Equals' : 'Beats'} ${old.value} by ${old.name}`
      : 'The first record';
    return { record, value: best.value, name: [...new Set(holders)].join(', '), before };
  });
  return table(
    { title: 'Records', empty: 'No record was broken.' },
    [
      { heading: 'Record', holds: 'text', cell: ({ record }) => record },
      { heading: 'Mark', tone: 'strong', cell: ({ value }) => value },
      { ...PLAYER, tone: 'strong' },
      { heading: 'Before', holds: 'text', cell: ({ before }) => before },
    ],
    news,
  );
}

/** The week's own bests, in the manner of the season's. A streak means little within one week. */
function weekHeadlines(week: Statistics, legs: number): Headlines {
  const played = { label: 'Legs played', value: String(legs), detail: 'and the best of them' };
  return { kind: 'headlines', figures: [played, ...recordHeadlines(week).figures.slice(0, 3)] };
}

/** The biggest climbers, and after them the biggest fallers. */
function moversTable({ standings }: Statistics): Table {
  const moved = standings.filter(({ movement }) => movement).sort((a, b) => b.movement! - a.movement!);
  const fallers = moved.filter(({ movement }) => movement! < 0).slice(-FALLERS);
  const climbers = moved.filter(({ movement }) => movement! > 0).slice(0, SHORT_LIST - fallers.length);
  return table<Standing>(
    { title: 'Movers', note: 'Places gained and lost.', empty: 'Nobody changed places.' },
    [MOVE, PLAYER, { ...RANK, heading: 'Now' }],
    [...climbers, ...fallers],
  );
}

/** The week runs up to `asOf`, or else the latest day of play, from the day after `since`, or else for seven days. */
export function weeklyNewsletter(season: Season, scope: Scope = {}, editorial = ''): Publication {
  const { division } = scope;
  const inDivision = ({ sides }: Game): boolean =>
    sides.some((side) => isInDivision(entrantOf(season, side), division));
  const legs = contestedLegs(season, scope.asOf).filter(inDivision);
  const lastDay = scope.asOf ?? latestDayOfPlay(legs, scope.today) ?? undefined;
  const since = scope.since ?? (lastDay && addDays(lastDay, -7));
  const week = legs.filter(({ played }) => dayOf(played) > since! && dayOf(played) <= lastDay!);
  const now = seasonStatistics(season, { ...scope, since, asOf: lastDay });
  const then = seasonStatistics(season, { ...scope, asOf: since });

  const lines = editorial
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const leaders = table<Standing>(
    { title: 'Top of the table', note: 'By the share of legs won.', empty: 'There are no players yet.' },
    [RANK, PLAYER, ...WON_AND_LOST],
    now.standings.slice(0, SHORT_LIST),
  );
  const blocks: Block[] = [
    recordsTable(then, now, since ?? ''),
    {
      kind: 'sideBySide',
      tables: [
        leaders,
        moversTable(now),
        marksTable(RUNNING_STREAKS, now.runningStreaks.slice(0, SHORT_LIST)),
      ],
    },
    resultsTable(meetingsOf(season, week), formatName(now.format)),
  ];
  return {
    overline: 'Newsletter',
    title: scope.title ?? now.title,
    subtitle: joinWithDots(
      division && divisionName(division),
      since && lastDay && since < lastDay && `${longDate(addDays(since, 1))} to ${longDate(lastDay)}`,
      !week.length && 'no legs played',
      sampleNotice(now),
    ),
    blocks: [
      ...(week.length
        ? [weekHeadlines(seasonStatistics({ ...season, games: week }, { division }), week.length)]
        : []),
      ...(lines[0] ? [{ kind: 'prose' as const, title: 'From the editor', lines }] : []),
      ...blocks,
    ],
  };
}
