// A cup: its groups, and its bracket.
import type { Cup, CupView, Entrant, Group, GroupRow, Tie } from '../../../league/cups/types.ts';
import type { Season } from '../../../season/types.ts';
import { inBracketOrder } from '../../summaries.ts';
import {
  table,
  type Block,
  type BracketRound,
  type BracketSide,
  type Link,
  type Publication,
  type Table,
} from '../publication.ts';
import { sampleNotice, type Scope } from '../scope.ts';
import { PLACE } from '../standings.ts';
import { joinWithDots } from '../wording.ts';
import { wordsOf, type Words } from '../words.ts';
import { bestOf } from './lines.ts';
import { leagueTitle } from './scope.ts';
import { RESULT_COLUMNS } from './table.ts';

const linkOf = ({ of }: Cup, entrant: Entrant | null): Link | undefined =>
  entrant?.ids.length === 1 ? { to: of === 'teams' ? 'team' : 'player', id: entrant.ids[0] } : undefined;

function groupTables(t: Words, cup: Cup, { letter, rows, ties }: Group): Table[] {
  const title = t('group', { letter });
  const tieText = ({ score, status, winner }: Tie): string =>
    status === 'walkover'
      ? winner
        ? `–${t('walkoverMark')}`
        : `${t('walkoverMark')}–`
      : score
        ? t.tally(...score)
        : t('versus');
  return [
    table<GroupRow>(
      t,
      { title, dividers: [cup.groups!.advance] },
      [
        PLACE,
        {
          heading: 'name',
          holds: 'name',
          tone: 'strong',
          cell: ({ entrant }) => entrant.name,
          link: ({ entrant }) => linkOf(cup, entrant),
        },
        ...RESULT_COLUMNS.filter(({ tone }) => tone !== 'quiet'),
      ],
      rows,
    ),
    table<Tie>(
      t,
      { title: joinWithDots(title, t('matches')), headless: true },
      [
        { heading: 'name', holds: 'home', cell: ({ sides }) => sides[0]!.name },
        { heading: 'score', holds: 'score', tone: 'strong', cell: tieText },
        { heading: 'name', holds: 'name', cell: ({ sides }) => sides[1]!.name },
      ],
      ties,
    ),
  ];
}

const sidesOf = (t: Words, cup: Cup, { sides, status, score, winner }: Tie): BracketSide[] =>
  sides.map((entrant, end) => {
    if (!entrant) return { name: status === 'bye' ? t('bye') : '', score: '', tone: 'quiet' };
    const hasWon = winner === end && status !== 'bye';
    return {
      name: entrant.name,
      score: hasWon && status === 'walkover' ? t('walkoverMark') : score ? t.number(score[end]) : '',
      tone: hasWon ? 'strong' : undefined,
      link: linkOf(cup, entrant),
    };
  });

export function roundTitle(t: Words, ties: Tie[]): string {
  const named = ({ 1: 'final', 2: 'semiFinals', 4: 'quarterFinals' } as const)[ties.length];
  return t(named ?? 'lastSoMany', { count: 2 * ties.length });
}

function roundOf(t: Words, cup: Cup, ties: Tie[]): BracketRound {
  const [{ date, bestOf: length, from }] = ties;
  return {
    title: roundTitle(t, ties),
    detail: joinWithDots(date && t.shortDate(date), length !== null && bestOf(t, length)),
    ties: ties.map((tie) => sidesOf(t, cup, tie)),
    isDrawn: !!from,
  };
}

/** `name` heads them, on a page that has more than the cup. */
export function cupBlocks(t: Words, { cup, groups, rounds, winner }: CupView, name?: string): Block[] {
  const note = [
    cup.lot !== undefined && rounds.length > 2 && t('drawnAfresh'),
    name && winner && `${t('wonBy', { name: winner.name })}.`,
  ];
  const bracket: Block = {
    kind: 'bracket',
    title: joinWithDots(name, t('knockOut')),
    note: note.filter(Boolean).join(' '),
    rounds: inBracketOrder(rounds).map((ties) => roundOf(t, cup, ties)),
  };
  if (!groups.length) return [bracket];
  const tables = groups.flatMap((group) => groupTables(t, cup, group));
  return [{ kind: 'sideBySide', title: joinWithDots(name, t('groups')), across: 2, tables }, bracket];
}

export function cupPage(season: Season, view: CupView, scope: Scope = {}): Publication {
  const t = wordsOf(season);
  return {
    locale: t.locale,
    overline: leagueTitle(season, scope),
    title: view.cup.name,
    subtitle: joinWithDots(
      t('entrantCount', { count: view.entrants.length }),
      view.winner && t('wonBy', { name: view.winner.name }),
      sampleNotice(season.settings, t),
    ),
    blocks: cupBlocks(t, view),
  };
}
