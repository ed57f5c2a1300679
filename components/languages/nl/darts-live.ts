// Model-written translation.
import { addLanguage } from '../../shared/languages.ts';
import { leagueTables, liveBar, tables } from './season.ts';

const live = {
  live: 'Live',
  connecting: 'Verbinden…',
  unreachable: 'De server is onbereikbaar. Dit gaat vanzelf verder zodra hij terug is.',
  full: 'De server heeft zijn maximum aan kijkers. We proberen het opnieuw.',
  wrongKey: 'Deze link werkt niet meer. Vraag de secretaris om de nieuwe.',
  noLink: 'Nog niets te zien. Open de kijklink die ‘dartmgr serve’ geeft, of zet hem in src.',
  notALiveLink: 'Dit is geen link van ‘dartmgr serve’. Gebruik de hele kijklink.',
  linkCutShort: 'Deze link is onvolledig. Kopieer hem helemaal.',
  newerVersion: 'Deze link komt van een nieuwere versie. Laad darts-live.js van de server zelf.',
  scoringLink: 'Dit is de link om te schrijven, en die mag niet te zien zijn. Gebruik de kijklink.',
  unreadable: 'Het seizoen van de server is onleesbaar. Laad darts-live.js van de server zelf.',
  noBoards: 'Er wordt nog op geen enkele baan gespeeld.',
  board: 'Baan {number}',
  free: 'Vrij',
  boards: 'Banen',
  next: 'Hierna:',
  nextHere: 'Hierna op deze baan',
  nextUp: 'Voor de eerste vrije baan',
  versus: '{a} – {b}',
  toThrow: 'Aan de beurt:',
  legs: '{count|leg|legs}',
  sets: '{count|set|sets}',
  legWon: 'Leg gewonnen',
  matchWon: 'Partij gewonnen',
  bust: 'bust',
  average: 'gem. {value}',
  marksARound: 'MPR {value}',
  tonight: 'Vanavond',
  standings: 'Stand',
};

addLanguage('nl', { tables, leagueTables, 'live-bar': liveBar, live });
