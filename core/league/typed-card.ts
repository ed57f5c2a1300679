// A filled-in card, as it is keyed: `5-4`, `ann v bob 2-1`, `1 2 7 8 0-2`, `ann 180 x2`.
import { plainForm } from '../season/likeness/suggest.ts';
import { activePeople, cleanName, findPerson } from '../season/people.ts';
import type { Person, Season } from '../season/types.ts';
import { dateOf } from './fixture-list.ts';
import { leagueRefusal } from './refusal.ts';
import { rosterOf, teamName } from './teams.ts';
import type { Both, End, Feat, FeatKind, Fixture, Score } from './types.ts';

const NUMBER = String.raw`\d+(?:[.,]\d+|½)?|½`;
const DASH = '[-–—−:]';
const SCORE = new RegExp(`^\\s*(${NUMBER})\\s*${DASH}\\s*(${NUMBER})\\s*$`);
const LEGS = new RegExp(`(?:^|\\s)(\\d+) ?${DASH} ?(\\d+)(?=\\s|$)`);

/** `5-4`, `4.5-4.5` or `4½-4½`. */
export function readScore(text: string): Score {
  const found = SCORE.exec(text.normalize('NFC'));
  if (!found) throw leagueRefusal('badScore', { value: `"${text}"` });
  const [home, away] = found.slice(1).map((part) => Number(part.replace('½', '.5').replace(',', '.')));
  return [home, away];
}

export interface TypedLine {
  /** Where it starts with one, as `3: …`. */
  line?: number;
  sides: Both<string[]>;
  legs?: Score;
}

function namesIn(text: string, size?: number): string[] {
  const names = text
    .split(/[+&,/]| and /)
    .map(cleanName)
    .filter(Boolean);
  const words = names.flatMap((name) => name.split(' '));
  const areNumbers = words.every((word) => /^\d+$/.test(word));
  const parts = areNumbers || (names.length === 1 && words.length === size) ? words : names;
  return parts.filter((name) => name !== '?');
}

/** The sides stand either side of `v` or of the legs; or else each has half of the words. `size` is the card's. */
export function readLine(typed: string, size?: number): TypedLine {
  const [, number, text] = /^(?:(\d+) ?[:.)] (?=\S))?(.*)$/.exec(cleanName(typed))!;
  const found = LEGS.exec(text);
  const around = found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
  const written = around.map(cleanName).filter(Boolean);
  let halves =
    written.length === 2 ? written : written.flatMap((part) => part.split(/ (?:v|vs|versus)\.? /i));
  if (halves.length === 1) {
    const words = halves[0].replace(/ ?([+&]) ?/g, '$1').split(' ');
    if (words.length % 2 === 0)
      halves = [words.slice(0, words.length / 2).join(' '), words.slice(words.length / 2).join(' ')];
  }
  if (halves.length !== 2 && (halves.length || !found))
    throw leagueRefusal('unreadableLine', { value: cleanName(typed) });
  const [home = [], away = []] = halves.map((half) => namesIn(half, size));
  return {
    line: number ? Number(number) : undefined,
    sides: [home, away],
    legs: found ? [Number(found[1]), Number(found[2])] : undefined,
  };
}

export type TypedFeat = Pick<Feat, 'kind' | 'value' | 'count'> & { name: string };

const FEAT = /^(.+?) (\d+) ?(s|out|checkout|finish|co|darts?|darter|d|marks?|m)?(?: ?[x×*] ?(\d+))?$/i;

function featKind(value: number, unit = ''): FeatKind {
  if (/^d/i.test(unit)) return 'shortLeg';
  if (/^m/i.test(unit)) return 'marks';
  return value === 180 && /^s?$/i.test(unit) ? 'maximum' : 'checkout';
}

/** Apart by commas: `ann 180 x2, bob 121, cy 15 darts, dee 7 marks`. A bare number but 180 is a checkout. */
export const readFeats = (text: string): TypedFeat[] =>
  text
    .split(/[,;]/)
    .map(cleanName)
    .filter(Boolean)
    .map((typed) => {
      const [, name, value, unit, count] = FEAT.exec(typed) ?? [];
      if (!name) throw leagueRefusal('unreadableFeat', { value: typed });
      return { name, kind: featKind(Number(value), unit), value: Number(value), count: Number(count ?? 1) };
    });

/** Each team's players on the night. They are numbered from 1, the away team's going on from the home team's. */
export function rostersOf(season: Season, fixture: Fixture): Both<Person[]> {
  const day = dateOf(season, fixture) ?? undefined;
  return [rosterOf(season, fixture.home, day), rosterOf(season, fixture.away, day)];
}

/** Those with a name, or a word of it, that starts so; or with those initials. */
function startingWith(people: readonly Person[], typed: string): Person[] {
  const start = plainForm(typed);
  const wordsOf = ({ name }: Person): string[] => name.split(' ').map(plainForm);
  const tests = [
    (person: Person) => wordsOf(person).includes(start),
    (person: Person) => plainForm(person.name).startsWith(start),
    (person: Person) => wordsOf(person).some((word) => word.startsWith(start)),
    (person: Person) =>
      wordsOf(person)
        .map((word) => word[0])
        .join('') === start,
  ];
  return (start && tests.map((test) => people.filter(test)).find((found) => found.length)) || [];
}

/**
 * Whom a number, a name or a few letters mean: in the team at that `end` first, then among all who could stand in.
 * `undefined` for a name that nobody has. Throws a `Refusal` where it could be several.
 */
export function playerMeant(season: Season, fixture: Fixture, typed: string, end?: End): Person | undefined {
  const rosters = rostersOf(season, fixture);
  const own = end === undefined ? rosters.flat() : rosters[end];
  const named = findPerson(season, typed);
  if (named && own.includes(named)) return named;
  if (!named && /^\d+$/.test(typed)) {
    const person = rosters.flat()[Number(typed) - 1];
    if (own.includes(person)) return person;
    const team = end === undefined ? 'either team' : teamName(season, end ? fixture.away : fixture.home);
    throw leagueRefusal('noSuchNumber', { value: typed, name: team });
  }
  const inTeam = startingWith(own, typed);
  const found = inTeam.length ? inTeam : named ? [named] : startingWith(activePeople(season), typed);
  if (found.length > 1)
    throw leagueRefusal('severalPlayers', {
      value: typed,
      name: found
        .slice(0, 6)
        .map(({ name }) => name)
        .join(' or '),
    });
  return found[0];
}
