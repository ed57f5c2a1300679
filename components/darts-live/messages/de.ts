// Model-written translation.
import type { Messages } from '../../shared/translate.ts';
import type en from './en.ts';

export default {
  live: 'Live',
  connecting: 'Verbindung wird aufgebaut …',
  unreachable: 'Der Server ist nicht erreichbar. Es geht von selbst weiter, sobald er zurück ist.',
  full: 'Der Server hat so viele Zuschauer, wie er aufnimmt. Es wird weiter versucht.',
  wrongKey: 'Dieser Link gilt nicht mehr. Die Ligaleitung hat den neuen.',
  noLink: 'Noch nichts zu sehen. Öffne den Zuschauer-Link von „dartmgr serve“, oder setze ihn als src.',
  notALiveLink: 'Das ist kein Link von „dartmgr serve“. Nimm den ganzen Zuschauer-Link.',
  linkCutShort: 'Dieser Link ist abgeschnitten. Kopiere ihn ganz.',
  newerVersion: 'Dieser Link stammt aus einer neueren Version. Lade darts-live.js vom Server selbst.',
  scoringLink: 'Das ist der Link zum Schreiben, der nicht öffentlich sein darf. Nimm den Zuschauer-Link.',
  unreadable: 'Die Saison des Servers ist nicht lesbar. Lade darts-live.js vom Server selbst.',
  noBoards: 'Noch wird an keinem Board gespielt.',
  board: 'Board {number}',
  free: 'Frei',
  nextHere: 'Als Nächstes an diesem Board',
  nextUp: 'Für das nächste freie Board',
  versus: '{a} gegen {b}',
  toThrow: 'Am Wurf:',
  legs: '{count|Leg|Legs}',
  sets: '{count|Satz|Sätze}',
  legWon: 'Leg gewonnen',
  matchWon: 'Match gewonnen',
  bust: 'Bust',
  average: 'Ø {value}',
  marksARound: 'MPR {value}',
  tonight: 'Heute Abend',
  boards: 'Boards',
  standings: 'Tabelle',
} satisfies Messages<typeof en>;
