import type { Season } from './types.ts';

const isRecordList = (value: unknown): value is object[] =>
  Array.isArray(value) && typeof value[0] === 'object';

const writeValue = (value: unknown): string =>
  isRecordList(value)
    ? `[\n    ${value.map((record) => JSON.stringify(record)).join(',\n    ')}\n  ]`
    : JSON.stringify(value);

/** The season's file: one record a line, so that a changed game is one changed line. */
export function serialiseSeason(season: Season): string {
  const fields = Object.entries(season).map(
    ([key, value]) => `  ${JSON.stringify(key)}: ${writeValue(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}
