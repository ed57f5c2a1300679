// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  didYouMean: 'Ist „{meant}“ gemeint?',
  emptyFile: 'Das ist leer.',
  notATable: 'Das ist keine Tabelle. CSV, TSV oder xlsx verwenden oder, bei Text, die Kodierung wählen.',
  noHeader:
    'Keine Überschrift sagt, wer gespielt und wer gewonnen hat. Bitte die Spalten zuordnen. Eine Ligatabelle lässt sich nicht einlesen: Sie entsteht aus Ergebnissen.',
  noResults: 'Unter der Überschrift steht kein Ergebnis.',
  unknownColumn: 'Keine Spalte kann „{meaning}“ sein. Bitte neu wählen.',
  noSuchColumn: 'Es gibt keine Spalte „{header}“. Bitte neu wählen.',
  unknownEncoding: 'Der Browser kennt die Kodierung {encoding} nicht. Datei als CSV UTF-8 speichern.',
  garbledName:
    '„{name}“ wirkt, als {encoding} gelesen, entstellt. Kodierung wählen oder die Datei als CSV UTF-8 speichern.',
  openQuote: 'Ein Anführungszeichen wird nie geschlossen. Schließen oder löschen.',
  oldWorkbook: 'Das ist eine alte xls-Mappe, oder sie hat ein Kennwort. Als xlsx oder CSV speichern.',
  damagedWorkbook: 'Das ist keine lesbare xlsx-Mappe. Neu als xlsx oder CSV speichern.',
  noSuchSheet: 'Dieses Blatt gibt es nicht, nur: {sheets}.',
  workbookTooLarge:
    'Entpackt hat sie über {most} MB. Ergebnisse in eine neue Mappe kopieren oder das Blatt als CSV speichern.',
  seasonFile: 'Das ist eine Saisondatei. Zum Öffnen auf das Ligabüro ziehen.',
  fileTooLarge: 'Sie hat über {most} MB, mehr als jede Tabelle einer Liga. Ist es die richtige Datei?',
  strayCell:
    'Die Zelle {cell} dehnt die Mappe auf über {most} Zellen. Löschen oder die Ergebnisse in eine neue Mappe kopieren.',
  tooManyRows:
    'Das Blatt geht über die Zelle {cell} hinaus und darf {most} Zeilen haben. Zeilen unter den Ergebnissen löschen.',
  cellTooLong:
    'Eine Zelle hat {length} Zeichen, erlaubt sind {most}. Kürzen oder ein verirrtes Anführungszeichen suchen.',
  twinColumns: '„{first}“ und „{second}“ bedeuten dasselbe. Eine auf „Nicht gelesen“ stellen.',
  extraCells: 'Sie hat mehr Zellen als die Überschrift. Namen mit Komma in Anführungszeichen setzen.',
  exportLacksColumns: 'Diesem DartConnect-Export fehlt {columns}. Den Export „By Leg“ unverändert verwenden.',
  exportCutShort:
    'Report Link, Set # oder Game # fehlt. Die Datei ist womöglich abgeschnitten: neu exportieren.',
  repeatedId: 'Zeile {line} hat ebenfalls die ID {id}. Für ein neues Leg leeren.',
  unknownPlayer: 'Es gibt keinen Spieler „{name}“.',
  unreadScore:
    'Die Spalte „{header}“ sieht nach einem Ergebnis aus. Zuordnen oder auf „Nicht gelesen“ stellen.',
  notAName: '„{name}“ ist kein Name. Bitte die Spalten prüfen.',
  teamAsPlayer: '„{name}“ ist ein Team, in einer Spalte für Spieler. Bitte die Spalten prüfen.',
  strangeTeam: 'Es gibt kein Team „{name}“.',
  playsItself: '„{name}“ ist zugleich Heim- und Gastteam.',
  neitherTeam: 'Die Spieler gehören zu keinem Team von „{teams}“. Neu exportieren.',
  unnumberedLeg: 'Diesem Leg fehlt, anders als den übrigen, die Nummer. Bitte eintragen.',
  repeatedLine: 'Dieser Spielbericht hat schon eine Zeile {number}. Ab 1 nummerieren, jede einmal.',
  twoTeams: 'Zeile {line} führt „{name}“ bei „{team}“. Sind es zwei Personen, die Namen unterscheiden.',
  sideTooLarge: 'Eine Seite hat zu viele Spieler. Außerhalb eines Spielberichts sind es einer oder zwei.',
  whoseFeat: 'Eine 180 oder ein Finish gehört einem Spieler. Hier weglassen und im Spielbericht eintragen.',
  winnerHasFewer: '„{winner}“ ist Sieger, hat aber weniger Legs: {score}.',
  wrongFirst:
    'Laut den Aufnahmen hat „{other}“ angeworfen, nicht „{named}“. Berichtigen, falls keine Aufnahme fehlt.',
  impossibleShare: '„{names}“ kann bei {figure} nicht {value} haben.',
  formulaError: '{column} ist {text}, ein Formelfehler. Formel berichtigen oder den Wert eintippen.',
  notANumber: '{column} ist „{text}“. Ganze Zahl eintragen oder leer lassen.',
  notAScore: '„{text}“ ist kein Ergebnis. Wie 3-1 schreiben oder leer lassen.',
  scoreAsDate:
    'Die Tabelle hat das Ergebnis als Datum gelesen: „{text}“. Spalte als Text formatieren und neu eintippen.',
  notMaximums: '„{text}“ ist keine Anzahl von 180ern. Anzahl eintragen oder leer lassen.',
  notLegs: '{text} können keine gewonnenen Legs sein, die bis {most} gehen. Bitte die Spalten prüfen.',
  notWonOrLost: 'Das Ergebnis ist „{text}“. Bitte won oder lost schreiben, oder yes oder no.',
  notYesOrNo: '{column} ist „{text}“. Bitte yes oder no schreiben.',
  notAChoice: '{column} ist „{text}“ statt: {choices}.',
  notADate: '„{text}“ ist kein Datum. Wie 2026-03-31 schreiben.',
  ambiguousDate: 'In „{text}“ können Tag und Monat vertauscht sein. Bitte wählen, was zuerst steht.',
  missingName: 'Ein Name fehlt. Bitte eintragen.',
  nameOverLines: 'Ein Name geht über mehrere Zeilen. Nach einem verirrten Anführungszeichen suchen.',
  winnerDidNotPlay: 'Der Sieger „{winner}“ ist weder „{first}“ noch „{second}“.',
  firstDidNotPlay: '„{text}“ kann nicht angeworfen haben. „{winner}“ oder „{loser}“ angeben.',
  emptyMatch: 'Ein Spiel braucht zum Sieg mindestens ein Leg und einen Satz.',
} satisfies Messages<typeof en>;
