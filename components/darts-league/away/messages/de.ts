// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  sendLink: 'An einen Kapitän senden',
  forCaptain: 'Das öffnet die Begegnung im Zähler, mit Spielbericht und den Spielern beider Teams.',
  openLink: 'Ergebnis-Link einfügen',
  link: 'Link',
  notALink: 'Das ist kein Ergebnis-Link. Nötig ist der von „Ergebnis senden“.',
  line: 'Spiel',
  legs: 'Legs',
  forfeited: 'kampflos',
  checkout: '{value}er-Finish',
  shortLeg: '{value} Darts',
  marks: '{value} Treffer',
  withLegs: 'Mit den Aufnahmen von {count} {count|Leg|Legs}.',
  newcomers: 'Neue Spieler: {names}.',
  unconfirmed: 'Die Kapitäne haben diesen Spielbericht nicht bestätigt.',
  part: 'Dies ist Link {number} von {count}. Jeder enthält den ganzen Spielbericht und einen Teil der Aufnahmen.',
  ruled: 'Die Entscheidung zu dieser Begegnung gilt weiter, was auch im Link steht.',
  differs: 'Im Buch steht eine andere Fassung: {facts}.',
  struckOut: '{feat} gestrichen',
  nothingNew: 'Das steht schon alles im Buch.',
  enter: 'Spielbericht eintragen',
  replace: 'Fassung des Links übernehmen',
  keep: 'Die des Buchs behalten',
  notNow: 'Nicht jetzt',
  entered: 'Per Link: {result}',
} satisfies Messages<typeof en>;
