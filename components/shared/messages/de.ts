// Model-written translation.
import type { Messages } from '../translate.ts';
import type en from './en.ts';

export default {
  yes: 'Ja',
  no: 'Nein',
  close: 'Schließen',
  download: 'Herunterladen',
  notSaved: 'Es wird nichts gespeichert: Der Browserspeicher ist gesperrt oder voll.',
  unreadable: 'Gespeicherte Daten sind nicht lesbar. Sie wurden aufbewahrt.',
  newer:
    'Gespeicherte Daten stammen aus einer neueren Version des Spiels. Sie bleiben unberührt, Änderungen daran werden nicht gespeichert.',
  displaced:
    'Hier wurde noch ein anderes Spiel gespielt, in einem zweiten Tab oder während nichts gespeichert werden konnte.',
  switchGame: 'Dorthin wechseln',
  badAttribute: '{name}="{value}" ist ungültig. Erlaubt: {allowed}.',
} satisfies Messages<typeof en>;
