// Model-written translation.
import type { Messages } from '../../../components/shared/translate.ts';
import type en from './en.ts';

export default {
  connecting: 'Verbindung wird aufgebaut …',
  stored: 'Alles auf dem Server gespeichert',
  sending: 'Wird an den Server gesendet …',
  offline: 'Keine Verbindung. Spielt weiter: Alles bleibt hier.',
  offlineUnsent: 'Keine Verbindung. {count} {count|Eintrag ist|Einträge sind} nur hier.',
  notTaken: 'Der Server kann gerade nichts speichern. Alles bleibt hier.',
  wrongKey: 'Dieser Link gilt nicht mehr. Scanne den neuen: Nichts geht verloren.',
  badLink: 'Dieser Link ist beschädigt oder abgeschnitten. Scanne ihn noch einmal.',
  otherSeason: 'Eine andere Saison ist offen. Sie wird nicht gesendet.',
  openSeason: '{title} öffnen',
  board: 'Board {number}',
  boardNumber: 'Dies ist Board',
  desk: 'Ligabüro',
  call: '{a} gegen {b} spielen',
  options: 'Live',
  plainHttp:
    'In diesem Netz lässt sich der Bildschirm nicht von hier wach halten: Schalte die Sperre in den Einstellungen aus. Solange der Server fehlt, spielt weiter, aber ladet die Seite nicht neu.',
  plainHttpAtDesk:
    'Lade die Seite in diesem Netz nicht neu, solange der Server fehlt. Deine Eingaben bleiben hier.',
  done: 'Fertig',
  leave: 'Von diesem Gerät nichts mehr senden',
} satisfies Messages<typeof en>;
