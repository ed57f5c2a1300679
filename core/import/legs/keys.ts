// How a row is known again. A key is stored with its game, so how one is made is fixed for good.
import { nameKey } from '../../season/people.ts';
import { fingerprint } from '../results/fingerprint.ts';
import { FIGURE_COLUMNS, type WrittenLeg } from '../results/read-leg.ts';
import type { LegRow } from '../shapes/reading.ts';

export interface ReadRow extends LegRow {
  leg: WrittenLeg;
}

export interface KeyedRow extends ReadRow {
  key: string;
}

/**
 * A key starts with what it rests on: the source's own name for the leg, the row's content, or its whole table.
 * Undo gives a game the kind `undone`: unlike one that was removed, it comes in again with its file.
 */
export type KeyKind = 'named' | 'dated' | 'undated' | 'undone';

export const isKind = (key: string | undefined, kind: KeyKind): boolean => !!key?.startsWith(`${kind}-`);

export const namedKey = (identity: string): string => `named-${fingerprint(identity)}`;

/** The same for every way of spelling one result. */
function contentOf(leg: WrittenLeg): string {
  const { played, winner, loser, first, dud, winnerVisits, loserVisits, format } = leg;
  const figures = Object.values(FIGURE_COLUMNS).map((field) => leg[field]);
  const names = [winner, loser].map((side) => side.map(nameKey));
  const rules = [format.start, format.in, format.out];
  return JSON.stringify([played, names, first, dud, figures, winnerVisits, loserVisits, rules]);
}

export function withKeys(rows: readonly ReadRow[]): KeyedRow[] {
  const contents = rows.map(({ leg }) => contentOf(leg));
  const tables = new Map<string | undefined, string>();
  rows.forEach(({ sheet }, index) =>
    tables.set(sheet, fingerprint((tables.get(sheet) ?? '') + contents[index])),
  );

  const seen = new Map<string, number>();
  const numbered = (kind: KeyKind, text: string): string => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${kind}-${fingerprint(`${seen.get(text)}\n${text}`)}`;
  };
  const keyOf = ({ leg, identity = leg.id, sheet }: ReadRow, content: string): string => {
    if (identity !== undefined) return namedKey(identity);
    return leg.played ? numbered('dated', content) : numbered('undated', tables.get(sheet) + content);
  };
  return rows.map((row, index) => ({ ...row, key: keyOf(row, contents[index]) }));
}
