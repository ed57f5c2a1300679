// What an import passed over or took for granted. None of it stops the import.
import { placeName, type Place } from './tables/table.ts';

/** In English. The desk has them in its other languages. */
export const NOTES = {
  sheetRead: 'Sheet "{sheet}" has {count} of the rows.',
  sheetUnread: 'Sheet "{sheet}" has no results, and was passed over.',
  rosterUnread:
    'Sheet "{sheet}" has no results, and was passed over. By itself it can be imported as a roster.',
  blockUnread: '{place} heads no results, and its rows were passed over.',
  rowWithoutResult: '{place} holds no result, and was passed over.',
  rowWithoutName: '{place} names nobody, and was passed over.',
  rowWithoutScore: '{place} has no score, and was passed over.',
  rowsPaired: "{count} rows were read in pairs, as one result from each player's side.",
  cellsUnavailable: '{place}: #N/A was read as not known, for {columns}.',
  columnInferred: 'The column "{header}" was read as {meaning}.',
  columnUnread: 'The column "{header}" was not read.',
  columnMisnamed: 'The column "{header}" was not read. If it is {meant}, call it that.',
  columnUnheaded: 'Column {number} has no header, and was not read.',
  maximumsUnread:
    'The column "{header}" was not read: it does not say whose they are, as "Home 180s" and "Away 180s" do.',
  maximumsOfWinner:
    'The column "{header}" was read as the winner\'s. For both players\', have "Winner 180s" and "Loser 180s".',
  tonsUnread: 'The column "{header}" was not read: such visits are counted only from the visits themselves.',
  legsOfOtherGame: 'Left out {count} of {all} legs: they are of {game}.',
  legsWithoutPlayer: 'Left out {count} of {all} legs: they lack one of the players.',
  legsWithoutWinner: 'Left out {count} of {all} legs: they do not have one winner.',
};

export interface Note {
  code: keyof typeof NOTES;
  values?: Record<string, string | number>;
  place?: Place;
}

export const noteAt = (code: Note['code'], { sheet, line }: Place, values?: Note['values']): Note => ({
  code,
  values,
  place: { sheet, line },
});

export const explainNote = ({ code, values, place }: Note): string =>
  NOTES[code].replace(/\{(\w+)\}/g, (_, name: string) =>
    name === 'place' ? placeName(place!) : String(values![name]),
  );
