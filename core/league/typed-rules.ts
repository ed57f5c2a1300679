// A card's lines, as a secretary writes them: `6 singles 501, best of 3`.
import { STANDARD_CRICKET, type GameFormat } from '../darts/game-format.ts';
import { STANDARD_FORMAT } from '../darts/x01/format.ts';
import { MOST_LINES } from './cards.ts';
import { leagueRefusal } from './refusal.ts';
import type { LineRule } from './types.ts';

const SIZES: Record<string, number> = {
  single: 1,
  pair: 2,
  double: 2,
  triple: 3,
  treble: 3,
  trio: 3,
  four: 4,
};

/** `count` lines alike. Unless it says otherwise, a line is one leg of singles 501, worth 1. */
function readRule(typed: string): LineRule[] {
  let rest = typed.toLowerCase();
  const take = (pattern: RegExp): string[] | undefined => {
    const found = pattern.exec(rest);
    if (found) rest = rest.replace(pattern, ' ');
    return found?.slice(1);
  };
  const ifLevel = take(/\bif level\b/);
  const [bestOf] = take(/\bbest of (\d+)( legs)?/) ?? [];
  const [all] = take(/\b(?:all )?(\d+) legs\b/) ?? take(/\ball (\d+)/) ?? [];
  take(/\b(one|1) leg\b/);
  const [worth = '1'] = take(/\bworth (\d+(?:\.\d+)?)/) ?? [];
  const isPerLeg = take(/\b(a|per|each) leg\b/);
  const opening = take(/\b(double[ -]in|di)\b/) ? 'double' : 'straight';
  take(/\b(straight[ -]in|si)\b/);
  const out = take(/\b(master[ -]out|mo)\b/)
    ? 'master'
    : take(/\b(straight[ -]out|so)\b/)
      ? 'straight'
      : 'double';
  take(/\b(double[ -]out|do)\b/);
  const [side] = take(/\b(\d+)[ -]a[ -]side\b/) ?? [];
  const [size = 'single'] = take(/\b(single|pair|double|triple|treble|trio|four)s?\b/) ?? [];
  const scoring = take(/\bcut[ -]?throat\b/) ? 'cutThroat' : take(/\bno[ -]score\b/) ? 'noScore' : 'standard';
  const isCricket = take(/\bcricket\b/);
  const [count = '1'] = take(/^\s*(\d\d?)\s*x?(?=\s|,|$)/) ?? [];
  const [start = STANDARD_FORMAT.start] = (!isCricket && take(/\b(\d{2,4})\b/)) || [];
  const isUnderstood = /^([\s,/]|\b(of|for|each|points?)\b)*$/.test(rest);
  if (!isUnderstood || (bestOf && all) || !Number(count) || Number(count) > MOST_LINES)
    throw leagueRefusal('badLineRule', { value: typed.trim() });
  const game: GameFormat = isCricket
    ? { ...STANDARD_CRICKET, scoring }
    : { start: Number(start), in: opening, out };
  const rule: LineRule = {
    game,
    players: side ? Number(side) : SIZES[size],
    legs: all ? { all: Number(all) } : { bestOf: Number(bestOf ?? 1) },
    worth: Number(worth),
    per: isPerLeg ? 'leg' : 'match',
    ...(ifLevel && { ifLevel: true }),
  };
  return Array.from({ length: Number(count) }, () => rule);
}

/** Kinds of line, apart by semicolons or line breaks. Throws a `Refusal` for one that it cannot read. */
export const readLineRules = (text: string): LineRule[] =>
  text
    .split(/[;\n]/)
    .filter((part) => part.trim())
    .flatMap(readRule);
