import type { Season } from '../types.ts';

const isRecordList = (value: unknown): value is object[] =>
  Array.isArray(value) && typeof value[0] === 'object';

/** The season's file, with each record's line from `lineOf`, which may remember them. */
export function serialiseWith(season: Season, lineOf: (record: object) => string): string {
  const fields = Object.entries(season).map(
    ([key, value]) =>
      `  ${JSON.stringify(key)}: ${isRecordList(value) ? `[\n    ${value.map(lineOf).join(',\n    ')}\n  ]` : JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}

/** The season's file: one record a line, so that a changed game is one changed line. */
export const serialiseSeason = (season: Season): string =>
  serialiseWith(season, (record) => JSON.stringify(record));
