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
  badAttribute: '{name}="{value}" ist ungültig. Erlaubt: {allowed}.',
} satisfies Messages<typeof en>;
