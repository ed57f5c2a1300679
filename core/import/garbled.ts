// Names that were read in the wrong encoding. Once stored, each would be a second player.
import { importRefusal } from './refusal.ts';
import { namesAmong } from './results/columns.ts';
import type { Reading, RosterRow } from './shapes/reading.ts';
import { WESTERN } from './tables/decode.ts';
import type { Source } from './tables/table.ts';

/** A byte that means nothing in the encoding. */
const LOST = /[\ufffd\x80-\x9f]/;

/** UTF-8 that was read a byte at a time, on Windows (`ZoÃ«`) or in its console (`Zo├½`). */
const SPLIT = /[Â-ÅÎ-Ñ][\xa0-\xbf€‚ƒ„…†‡ˆ‰Š‹Œ‘“”•–—˜™›œŸ]|Ã[’šžŽ]|â€|[├┼]\S/;

/** `É’` and `Ë’` in Windows-1252 happen to be UTF-8 too, for signs that no name has. */
const FUSED = /[A-Z][ɒ˒]/;

/** What other alphabets and code pages look like in Windows-1252. */
const FOREIGN = [
  // A word with no plain letter: `Èâàí` for Иван.
  /(?<!\p{L})[À-ÿ]{2,}(?!\p{L})/u,
  // A sign among letters: `£ukasz` for Łukasz, `Zo‰` for Zoë.
  /\p{L}[¡-©«¬¯±³¶¸¹¼-¿×÷‚ƒ„†‡ˆ‰‹˜]\p{L}|[£¥¯³¼‚ƒ†‡ˆ‰˜]\p{L}|\p{L}[£¥³¹‚ƒ‡ˆ‰˜]/u,
  // A Mac's small letters: `JosŽ` for José, `Zo‘` for Zoë.
  /\p{Ll}[ŽŠŸŒ]|\p{Ll}‘(?!\p{L})/u,
];

/** The first word that shows signs of a wrong encoding, in text of any kind. */
export const garbledWord = (text: string): string | undefined =>
  text.split(/[\s"]+/).find((word) => LOST.test(word) || SPLIT.test(word));

function namesByLine({ legs, matches, fixtures, roster }: Reading): [number, (string | undefined)[]][] {
  const ofPeople = ({ player, team, division, venue }: RosterRow): (string | undefined)[] => [
    player,
    team,
    division,
    venue,
  ];
  return [
    ...legs.map(({ line, cells, people }) => [line, people?.flatMap(ofPeople) ?? namesAmong(cells)]),
    ...matches.map(({ line, cells }) => [line, namesAmong(cells)]),
    ...fixtures.map(({ line, teams, division, venue }) => [line, [...teams, division, venue]]),
    ...fixtures.flatMap(({ lines }) => lines.map(({ line, sides }) => [line, sides.flat()])),
    ...roster.map((row) => [row.line, ofPeople(row)]),
  ] as [number, (string | undefined)[]][];
}

/** Where the user named the encoding, only a lost letter is held against it. */
export function refuseGarbledNames(reading: Reading, { encoding, isEncodingNamed }: Source): void {
  if (!encoding) return;
  const signs = isEncodingNamed ? [LOST] : [LOST, SPLIT, FUSED, ...(encoding === WESTERN ? FOREIGN : [])];
  const seen = new Set<string>();
  for (const [line, names] of namesByLine(reading))
    for (const name of names) {
      if (!name || seen.has(name)) continue;
      seen.add(name);
      if (signs.some((sign) => sign.test(name)))
        throw importRefusal('garbledName', { line, name, encoding, mayBeRight: Number(!LOST.test(name)) });
    }
}
