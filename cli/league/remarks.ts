// What `check` says of a league.
import type { LeagueFinding } from '../../core/league/findings.ts';
import { fixtureName } from '../../core/league/fixture-list.ts';
import { scoreText } from '../../core/league/wording.ts';
import type { Season } from '../../core/season/types.ts';
import { callFor, describeDisagreement } from './describe.ts';

export interface Remark {
  kind: string;
  subject: string;
  message: string;
  fix: string;
}

export function remarkOnLeague(season: Season, finding: LeagueFinding): Remark {
  const { kind } = finding;
  if (kind === 'standIn') {
    const subject = `"${finding.person.name}"`;
    return {
      kind,
      subject,
      message: 'This may be a stand-in, whose legs should count for no list.',
      fix: `dartmgr player set ${subject} --nobody`,
    };
  }
  if (kind === 'teams') {
    const [first, second] = finding.teams.map(({ name }) => `"${name}"`);
    return {
      kind,
      subject: `${first} and ${second}`,
      message: 'These may be one team. If so, put the right name first.',
      fix: `dartmgr team join ${first} ${second}`,
    };
  }
  const { result } = finding;
  const [subject, call] = [fixtureName(season, result.fixture), callFor(season, 'result', result)];
  if (kind === 'total')
    return {
      kind,
      subject,
      message: describeDisagreement(result.disagreement!),
      fix: `${call} ${scoreText(result.disagreement!.lines)}`,
    };
  const { line, legs, disputedLegs } = finding.line;
  return {
    kind,
    subject,
    message: `Line ${line} is written as ${scoreText(legs!)}, but the legs scored for it make ${scoreText(disputedLegs!)}.`,
    fix: `${call} --line "${line}: ${scoreText(disputedLegs!)}"`,
  };
}
