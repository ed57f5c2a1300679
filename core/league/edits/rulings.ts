// The secretary's rulings. Each has an id made from what it rules on, so a second ruling on one matter replaces the first.
import { dayOf } from '../../season/context.ts';
import { putRecords, removeRecords, type Draft } from '../../season/edits/put.ts';
import { entryById } from '../../season/edits/revise.ts';
import { refuseIfTooLong } from '../../season/limits.ts';
import { cleanName } from '../../season/people.ts';
import type { EditContext, Season } from '../../season/types.ts';
import { cardOf, wholeCard } from '../cards.ts';
import { lineId, liveRulings } from '../fixture-list.ts';
import { leagueRefusal } from '../refusal.ts';
import { idFromName, teamName } from '../teams.ts';
import type { Day, Decision, End, Fixture, Ruling, Score } from '../types.ts';
import { scoreText } from '../wording.ts';
import { requireDay, requireFixture, requirePoints, requireTeam } from './checks.ts';
import { withTeamRecords } from './memberships.ts';
import { requireLineRule, requireScoreFits } from './results.ts';

/** Left out, a walkover's score is the whole card to nil, and a date is today. */
export type NewRuling = { reason?: string } & (
  | Extract<Decision, { kind: 'postponement' | 'forfeit' | 'void' }>
  | { kind: 'walkover'; fixture: string; team: string; score?: Score }
  | { kind: 'deduction'; team: string; points: number; date?: Day }
  | { kind: 'withdrawal'; team: string; playedStand?: boolean; date?: Day }
);

function endOf(season: Season, { home, away }: Fixture, team: string): End {
  if (team !== home && team !== away) throw leagueRefusal('notInFixture', { name: teamName(season, team) });
  return team === home ? 0 : 1;
}

function walkoverScore(season: Season, fixture: Fixture, team: string, stated?: Score): Score {
  const [end, card] = [endOf(season, fixture, team), cardOf(season, fixture)];
  if (!stated) {
    if (!card) throw leagueRefusal('walkoverNeedsScore');
    return end ? [0, wholeCard(card)] : [wholeCard(card), 0];
  }
  requireScoreFits(season, fixture, stated);
  if (stated[end] <= stated[1 - end])
    throw leagueRefusal('walkoverNotWon', { name: teamName(season, team), value: scoreText(stated) });
  return stated;
}

/** A team can be docked twice for one fault. */
function deductionId(season: Season, team: string, reason = ''): string {
  const idOf = (time: number): string => `${team}/deduction/${idFromName(reason)}/${time}`;
  let time = 1;
  while (liveRulings(season).some(({ id }) => id === idOf(time))) time++;
  return idOf(time);
}

/** The ruling as it is stored. Throws a `Refusal` if it cannot stand. */
export function checkedRuling(season: Season, given: NewRuling, context: EditContext): Draft<Ruling> {
  const ruling = { ...given, reason: cleanName(given.reason ?? '') || undefined };
  refuseIfTooLong(ruling.reason ?? '');
  if (ruling.kind === 'deduction' || ruling.kind === 'withdrawal') {
    const { id } = requireTeam(season, ruling.team);
    const date = ruling.date ?? dayOf(context.now);
    requireDay(date);
    if (ruling.kind === 'withdrawal')
      return { ...ruling, id: `${id}/withdrawal`, playedStand: ruling.playedStand || undefined, date };
    requirePoints(ruling.points);
    return { ...ruling, id: deductionId(season, id, ruling.reason), date };
  }
  const fixture = requireFixture(season, ruling.fixture);
  const id = `${fixture.id}/${ruling.kind}`;
  if (ruling.kind === 'walkover')
    return { ...ruling, id, score: walkoverScore(season, fixture, ruling.team, ruling.score) };
  if (ruling.kind === 'postponement') requireDay(ruling.to);
  if (ruling.kind !== 'forfeit') return { ...ruling, id };
  endOf(season, fixture, ruling.team);
  requireLineRule(season, fixture, ruling.line);
  return { ...ruling, id: `${lineId(fixture.id, ruling.line)}/forfeit` };
}

export const addRuling = (season: Season, ruling: NewRuling, context: EditContext): Season =>
  putRecords(withTeamRecords(season, context), 'rulings', [checkedRuling(season, ruling, context)], context, {
    stamped: true,
  });

/** All is then as if it had never been made. */
export const removeRuling = (season: Season, id: string, context: EditContext): Season =>
  removeRecords(season, 'rulings', [entryById(liveRulings(season), id).id], context);
