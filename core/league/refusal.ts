// Why an edit of a league was turned down. `explainLeague` words it in English.
import { Refusal, type RefusalValues } from '../refusal.ts';

export type LeagueRefusalCode =
  | 'leagueNameTaken'
  | 'teamHasResults'
  | 'stillInUse'
  | 'badCount'
  | 'badPoints'
  | 'badDay'
  | 'badBand'
  | 'badLineRule'
  | 'emptyCard'
  | 'sameTeam'
  | 'notInFixture'
  | 'badScore'
  | 'scoreOverCard'
  | 'noSuchLine'
  | 'badLegs'
  | 'legsMissing'
  | 'noSuchPlayer'
  | 'sideTooLarge'
  | 'playerTwice'
  | 'deciderNotLevel'
  | 'badFeat'
  | 'unreadableLine'
  | 'unreadableFeat'
  | 'noSuchNumber'
  | 'severalPlayers'
  | 'walkoverNeedsScore'
  | 'walkoverNotWon';

export const leagueRefusal = (code: LeagueRefusalCode, values?: RefusalValues): Refusal<LeagueRefusalCode> =>
  new Refusal(code, values);
