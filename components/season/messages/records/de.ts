// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  garbled:
    '„{name}“ ist unlesbar, da diese Datei nicht in UTF-8 vorliegt. Als UTF-8 speichern oder die exportierte Kopie verwenden.',
  tooLong: 'Das sind {length} Zeichen. Höchstens {most}.',
  removed: 'gelöscht',
  beat: '{winner} schlägt {loser}',
  computer: 'Computer',
  darts: 'Darts',
  checkout: 'Finish',
  dud: 'Limit erreicht',
  double: 'Double',
  cricket: 'Cricket',
  cutThroat: 'Cut-throat',
  noScore: 'Ohne Punkte',
  clock: 'Around the Clock',
  clockDoubles: 'Clock auf Doppel',
  bestVisit: 'Beste Aufnahme',
  otherOrigin: '„{title}“ ist eine andere Saison. Mit dieser zusammenführen?',
  notFound: 'Das gibt es nicht mehr. Vielleicht wurde es in einem anderen Tab gelöscht.',
  changedSince: 'Das wurde inzwischen erneut geändert.',
  emptyName: 'Bitte einen Namen eingeben.',
  nameTaken: 'Es gibt schon einen Spieler namens {name}.',
  playedEachOther: '{name} und {other} haben gegeneinander gespielt.',
  badLimit: 'Bitte ein Vielfaches von 3, etwa {lower} oder {higher}.',
  badSides: 'Bitte Sieger und einen anderen Verlierer wählen.',
  impossible: '{label}: {value} ist nicht möglich.',
  impossibleFinish: '{checkout} ist mit Dart {value} nicht zu beenden.',
  mismatch: '{label}: die Aufnahmen ergeben {expected}, nicht {value}.',
  unfinished: 'Die Aufnahmen des Siegers lassen {value} Rest.',
} satisfies Messages<typeof en>;
