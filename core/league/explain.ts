// In English, for programs and the command line.
import type { Refusal } from '../refusal.ts';
import type { LeagueRefusalCode } from './refusal.ts';
import type { FeatKind } from './types.ts';

const FEAT_RULES: Record<FeatKind, string> = {
  maximum: 'A maximum is 180',
  checkout: 'A checkout is a score that three darts can finish',
  shortLeg: 'A short leg is counted in darts, from 3 to 180',
  marks: 'A visit at cricket has 1 to 9 marks',
};

/** The cause, and the way out; or `undefined` for a refusal that is not a league's. */
export function explainLeague({ code, values }: Refusal): string | undefined {
  const { name, noun, value, line, most } = values;
  const sentences: Record<LeagueRefusalCode, string> = {
    leagueNameTaken: `There is already a ${noun} called ${name}. Choose another name.`,
    teamHasResults: `${name} has results, which must stand. Withdraw the team instead.`,
    stillInUse: `The ${noun} ${name} is still in use by ${values.user}, which needs another ${noun} first.`,
    badCount: `The number of ${noun} is a whole number from ${values.least} to ${most}, so not ${value}.`,
    badPoints: `Points are a number from -1000 to 1000, so not ${value}.`,
    badDay: `There is no day ${value}. Write it as 2026-09-01.`,
    badBand: `A band runs from a lower whole number to a higher, so not ${value}.`,
    badLineRule: `"${value}" is not a line of a card. Write it like "6 singles 501, best of 3" or "2 pairs cricket, all 2, worth 1 a leg".`,
    emptyCard: 'A card needs at least one line that is always played.',
    sameTeam: `${name} cannot play itself. Name two teams.`,
    notInFixture: `${name} is not in that fixture. Name one of its two teams.`,
    badScore: `A score is two numbers from 0 to 1000, the home team's first, such as 5-4; so not ${value}.`,
    scoreOverCard: `${value} makes ${values.total}, but the card is worth ${most} in all. Check the score, or the division's card.`,
    noSuchLine: `The card has lines 1 to ${most}, so no line ${line}.`,
    badLegs: `Line ${line} is ${values.length}, so it cannot end ${value}.`,
    legsMissing: `Line ${line} needs both sides' legs, as whole numbers.`,
    noSuchPlayer: `There is no player "${value}". Check the name.`,
    sideTooLarge: `Line ${line} has ${most} a side, not ${value}.`,
    playerTwice: `${name} is named twice in line ${line}.`,
    deciderNotLevel: `Line ${line} is played only when the score is level, and it is ${value}. Check the other lines.`,
    badFeat: `${FEAT_RULES[values.kind as FeatKind]}, so not ${value}.`,
    unreadableLine: `"${value}" is not a line. Write it like "Ann v Bob 2-1", "Ann+Cy v Bob+Dee 0-2" or "2-1".`,
    unreadableFeat: `"${value}" is not a feat. Write it like "Ann 180 x2", "Ann 121", "Ann 15 darts" or "Ann 7 marks".`,
    noSuchNumber: `No player of ${name} has the number ${value}. Give a substitute by name.`,
    severalPlayers: `"${value}" could be ${name}. Type more of the name.`,
    walkoverNeedsScore: 'With no card chosen, a walkover needs its score. Give one, such as 9-0.',
    walkoverNotWon: `${value} is not a win for ${name}. Write the home team's score first.`,
  };
  return sentences[code as LeagueRefusalCode];
}
