// A side's visits as short text: a total in digits, `!` for a bust, or one character a dart. A space ends
// any visit but one of three darts.
import { DARTS, type Throw } from '../../darts/board.ts';
import type { Visit } from '../../darts/game-kind.ts';

const THROWS: Throw[] = [...DARTS, 'miss'];
/** The characters from `<` to `z`. */
const FIRST_CODE = 60;

function visitText(visit: Visit): string {
  if (!Array.isArray(visit)) return visit === 'bust' ? '!' : String(visit);
  return String.fromCharCode(...visit.map((dart) => FIRST_CODE + THROWS.indexOf(dart)));
}

function readVisit(text: string): Visit {
  if (text === '!') return 'bust';
  return /^\d/.test(text) ? Number(text) : [...text].map((dart) => THROWS[dart.charCodeAt(0) - FIRST_CODE]);
}

export const visitsText = (visits: readonly Visit[]): string =>
  visits.map((visit) => visitText(visit) + (Array.isArray(visit) && visit.length === 3 ? '' : ' ')).join('');

export const readVisits = (text: string): Visit[] =>
  (text.match(/[<-z]{3}|\S* /g) ?? []).map((visit) => readVisit(visit.trim()));
