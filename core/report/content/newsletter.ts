// The week on one page: the editor's words, records, movers, streaks and results.
import { addDays, dayOf } from '../../season/context.ts';
import { latestDayOfPlay } from '../../season/dates.ts';
import { contestedLegs, entrantOf, isInDivision, type Entrant } from '../../season/statistics/legs.ts';
import { formatName } from '../../season/statistics/notation.ts';
import { seasonStatistics } from '../../season/statistics/statistics.ts';
import type { Standing, Statistics } from '../../season/statistics/types.ts';
import type { Game, Season } from '../../season/types.ts';
import { editorialOf } from './editorial.ts';
import { TOP_TENS, marksTable, recordHeadlines } from './top-tens.ts';
import { table, type Block, type Headlines, type Publication, type Table } from './publication.ts';
import { divisionName, sampleNotice, type Scope } from './scope.ts';
import { MOVE, PLAYER, RANK, WON_AND_LOST } from './standings.ts';
import { joinWithDots } from './wording.ts';
import { wordsOf, type Words } from './words.ts';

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

function resultsTable(t: Words, meetings: Meeting[], usualFormat: string): Table {
  const isMixed = meetings.some(({ format }) => format !== usualFormat);
  const isOneDay = new Set(meetings.map(({ day }) => day)).size === 1;
  return table<Meeting>(
    t,
    {
      title: isOneDay ? t('resultsOf', { day: t.longDate(meetings[0].day) }) : t('results'),
      empty: t('noLegs'),
      lanes: meetings.length > FEW_RESULTS ? 2 : 1,
      shrinksToFit: true,
    },
    [
      {
        heading: 'date',
        tone: 'quiet',
        optional: true,
        cell: ({ day }) => (isOneDay ? null : t.shortDate(day)),
      },
      { heading: 'player', holds: 'name', cell: ({ sides }) => sides[0].entrant.name },
      { heading: 'legs', tone: 'strong', cell: ({ sides }) => t.tally(sides[0].legs, sides[1].legs) },
      { heading: 'against', holds: 'name', cell: ({ sides }) => sides[1].entrant.name },
      { heading: 'game', optional: true, cell: ({ format }) => (isMixed ? format : null) },
    ],
    meetings,
  );
}

/** Each record that was set, broken or equalled after the day `since`, and who did it. */
function recordsTable(t: Words, then: Statistics, now: Statistics, since: string): Table {
  const news = TOP_TENS.flatMap((key) => {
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
      ? t(old.value === best.value ? 'equals' : 'beats', { value: old.value, name: old.name })
      : t('firstRecord');
    return { record: t(`${key}Record`), value: best.value, name: [...new Set(holders)].join(', '), before };
  });
  return table(
    t,
    { title: t('records'), empty: t('noRecords') },
    [
      { heading: 'record', holds: 'text', cell: ({ record }) => record },
      { heading: 'mark', tone: 'strong', cell: ({ value }) => value },
      { ...PLAYER, tone: 'strong' },
      { heading: 'before', holds: 'text', cell: ({ before }) => before },
    ],
    news,
  );
}

/** The week's own bests, in the manner of the season's. A streak means little within one week. */
function weekHeadlines(t: Words, week: Statistics, legs: number): Headlines {
  const played = { label: t('legsPlayed'), value: String(legs), detail: t('bestOfThem') };
  return { kind: 'headlines', figures: [played, ...recordHeadlines(t, week).figures.slice(0, 3)] };
}

/** The biggest climbers, and after them the biggest fallers. */
function moversTable(t: Words, { standings }: Statistics): Table {
  const moved = standings.filter(({ movement }) => movement).sort((a, b) => b.movement! - a.movement!);
  const fallers = moved.filter(({ movement }) => movement! < 0).slice(-FALLERS);
  const climbers = moved.filter(({ movement }) => movement! > 0).slice(0, SHORT_LIST - fallers.length);
  return table<Standing>(
    t,
    { title: t('movers'), note: t('moversNote'), empty: t('noMovers') },
    [MOVE, PLAYER, { ...RANK, heading: 'now' }],
    [...climbers, ...fallers],
  );
}

/** The week runs up to `asOf`, or else the latest day of play, from the day after `since`, or else for seven days. */
export function weeklyNewsletter(season: Season, scope: Scope = {}, editorial = ''): Publication {
  const t = wordsOf(season);
  const { division } = scope;
  const inDivision = ({ sides }: Game): boolean =>
    sides.some((side) => isInDivision(entrantOf(season, side), division));
  const legs = contestedLegs(season, scope.asOf).filter(inDivision);
  const lastDay = scope.asOf ?? latestDayOfPlay(legs, scope.today) ?? undefined;
  const since = scope.since ?? (lastDay && addDays(lastDay, -7));
  const week = legs.filter(({ played }) => dayOf(played) > since! && dayOf(played) <= lastDay!);
  const now = seasonStatistics(season, { ...scope, since, asOf: lastDay });
  const then = seasonStatistics(season, { ...scope, asOf: since });

  const leaders = table<Standing>(
    t,
    { title: t('top'), note: t('topNote'), empty: t('noPlayers') },
    [RANK, PLAYER, ...WON_AND_LOST],
    now.standings.slice(0, SHORT_LIST),
  );
  const blocks: Block[] = [
    recordsTable(t, then, now, since ?? ''),
    {
      kind: 'sideBySide',
      tables: [
        leaders,
        moversTable(t, now),
        marksTable(t, 'runningStreaks', now.runningStreaks.slice(0, SHORT_LIST)),
      ],
    },
    resultsTable(t, meetingsOf(season, week), formatName(now.format)),
  ];
  return {
    locale: t.locale,
    overline: t('newsletter'),
    title: scope.title ?? now.title,
    subtitle: joinWithDots(
      division && divisionName(t, division),
      since &&
        lastDay &&
        since < lastDay &&
        t('fromTo', { from: t.longDate(addDays(since, 1)), to: t.longDate(lastDay) }),
      !week.length && t('noLegsInWeek'),
      sampleNotice(now, t),
    ),
    blocks: [
      ...(week.length
        ? [weekHeadlines(t, seasonStatistics({ ...season, games: week }, { division }), week.length)]
        : []),
      ...editorialOf(t, editorial),
      ...blocks,
    ],
  };
}
