// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  notANumber: 'Gib statt „{value}“ eine Zahl an.',
  noNumber: 'Eine Zahl fehlt. Bitte eintragen.',
  noTitle: 'Gib der Liga einen Titel.',
  noFirstNight: 'Gib den ersten Spieltag an.',
  tooManyTeams: 'Das sind {count} Teams, erlaubt sind {most}. Prüfe den eingefügten Text.',
  noSuchPlayer: '„{value}“ gibt es nicht. Prüfe den Namen oder lege ihn erst in einem Team an.',
  noSuchTeam: 'Das Team „{value}“ gibt es nicht. Prüfe den Namen.',
  otherOrigin: 'Sie enthält eine andere Saison, „{title}“.',
  changedSince: 'Das wurde seither erneut geändert. Mach erst die spätere Änderung rückgängig.',
  noFont:
    'Zum Drucken fehlt die Schrift {address}. Online gehen und erneut versuchen, oder diese Datei auf die eigene Seite legen.',
  leagueNameTaken: 'Der Name {name} ist vergeben. Wähle einen anderen.',
  teamHasResults: '{name} hat Ergebnisse, die bleiben müssen. Zieh das Team stattdessen zurück.',
  stillInUse: '{name} wird noch verwendet. Wähle erst einen Ersatz.',
  badCount: 'Gib eine ganze Zahl von {least} bis {most} an, nicht {value}.',
  badPoints: 'Punkte reichen von −1000 bis 1000, also nicht {value}.',
  badDay: 'Den Tag {value} gibt es nicht. Prüfe das Jahr.',
  badLineRule: '„{value}“ ist keine Zeile. Schreib etwa „6 singles 501, best of 3“.',
  emptyCard: 'Ein Bogen braucht eine Zeile, die immer gespielt wird.',
  sameTeam: '{name} kann nicht gegen sich spielen. Wähle zwei Teams.',
  badScore: 'Ein Ergebnis hat zwei Zahlen, etwa 5-4, also nicht {value}.',
  scoreOverCard: '{value} ergibt {total}, der Bogen hat aber nur {most} Punkte.',
  noSuchLine: 'Der Bogen hat die Zeilen 1 bis {most}, also keine Zeile {line}.',
  badLegs: 'Zeile {line} kann nicht {value} enden. Prüfe die Zahl der Legs.',
  legsMissing: 'Gib in Zeile {line} die Legs beider Seiten als ganze Zahlen an.',
  sideTooLarge: 'Zeile {line} hat {most} pro Seite, nicht {value}.',
  playerTwice: '{name} steht zweimal in Zeile {line}.',
  deciderNotLevel: 'Zeile {line} wird nur bei Gleichstand gespielt, und es steht {value}.',
  badFeat:
    '{value} ist unmöglich. Ein Finish hat drei Darts, ein Leg mindestens 3, eine Aufnahme bis zu 9 Marks.',
  unreadableFeat:
    '„{value}“ ist unklar. Schreib „Anna 180 x2“, „Anna 121“, „Anna 15 darts“ oder „Anna 7 marks“.',
  noSuchNumber: 'Dort hat niemand die Nummer {value}. Gib Ersatzspieler mit Namen an.',
  severalPlayers: '„{value}“ passt auf mehrere Spieler. Tippe mehr vom Namen.',
  walkoverNeedsScore: 'Ohne Spielbogen braucht die Wertung ein Ergebnis, etwa 9-0.',
  walkoverNotWon: '{value} ist kein Sieg für {name}. Das Heimteam steht zuerst.',
  noOpponents: 'Keine Staffel hat zwei Teams. Lege erst die Teams an.',
  drawTooLarge: 'Eine Staffel hat höchstens {mostTeams} Teams, eine hat aber {count}. Teile sie auf.',
  tooFewBoards:
    '{teams} brauchen mehr Heimabende, als {venue} Boards hat. Verlege ein Team oder trage unter Teams ein weiteres Board ein.',
  noDrawFound:
    'Kein Spielplan trennt {teams} in {venue}. Verlege ein Team oder trage unter Teams ein weiteres Board ein.',
  cupExists: 'Einen Pokal {name} gibt es schon. Wähle einen anderen Namen.',
  badEntrantCount: 'Ein Pokal hat 2 bis {most} Teilnehmer, nicht {count}.',
  enteredTwice: '{name} ist doppelt gemeldet. Streiche einen Eintrag.',
  unlikeEntrants: '{name} und {other} sind verschieden groß. Melde nur Einzel oder nur Doppel.',
  badGroups: '{count} Teilnehmer ergeben keine {groups} Gruppen mit je {advance} Weiterkommenden.',
  badBestOf: 'Gib bis zu {most} ungerade Zahlen an, also nicht {value}.',
  badRoundDates: 'Es gibt {most} {most|Runde|Runden}. Gib höchstens so viele Termine an, der Reihe nach.',
  tieNotReady: 'Für dieses Spiel stehen noch nicht beide Seiten fest.',
  tieDrawn: 'Ein K.-o.-Spiel braucht einen Sieger, also nicht {value}.',
  badTieScore: 'Dieses Spiel kann nicht {value} enden. Prüfe die Länge der Runde.',
} satisfies Messages<typeof en>;
