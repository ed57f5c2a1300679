// The secretary's rulings, numbered under a table.
import { fixtureById } from '../../../league/fixture-list.ts';
import { teamName } from '../../../league/teams.ts';
import type { Fixture, Ruling } from '../../../league/types.ts';
import type { Season } from '../../../season/types.ts';
import type { Words } from '../words.ts';

export const pairingOf = (t: Words, season: Season, { home, away }: Fixture): string =>
  t('pairing', { home: teamName(season, home), away: teamName(season, away) });

function decisionText(t: Words, season: Season, ruling: Ruling): string {
  const fixture = 'fixture' in ruling ? pairingOf(t, season, fixtureById(season, ruling.fixture)!) : '';
  const team = 'team' in ruling ? teamName(season, ruling.team) : '';
  switch (ruling.kind) {
    case 'postponement':
      return ruling.to
        ? t('postponedTo', { fixture, day: t.shortDate(ruling.to) })
        : t('postponed', { fixture });
    case 'walkover':
      return t('walkover', { fixture, team, score: t.tally(...ruling.score) });
    case 'forfeit':
      return t('forfeit', { fixture, team, line: ruling.line });
    case 'void':
      return t('void', { fixture });
    case 'deduction':
      return t(ruling.points < 0 ? 'given' : 'deducted', {
        team,
        points: t('pointCount', { count: Math.abs(ruling.points) }),
      });
    case 'withdrawal':
      return t(ruling.playedStand ? 'withdrewStanding' : 'withdrew', { team });
  }
}

export function rulingText(t: Words, season: Season, ruling: Ruling): string {
  const [decision, reason] = [decisionText(t, season, ruling), ruling.reason];
  const text = reason ? t('withReason', { ruling: decision, reason }) : decision;
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

const raised = (number: number): string =>
  String(number).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);

export interface Footnotes {
  footnotes: string[];
  /** The text, followed by the numbers of these rulings. */
  marked(text: string, rulings: readonly Ruling[]): string;
}

export function footnotesOf(t: Words, season: Season, rulings: readonly Ruling[]): Footnotes {
  const listed = [...new Set(rulings)];
  return {
    footnotes: listed.map((ruling, index) => `${raised(index + 1)} ${rulingText(t, season, ruling)}`),
    marked: (text, own) => [text, ...own.map((ruling) => raised(listed.indexOf(ruling) + 1))].join('\u00a0'),
  };
}
