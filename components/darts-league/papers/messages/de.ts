// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  print: 'Zum Drucken',
  publish: 'Zum Veröffentlichen',
  exports: 'Für die Tabellenkalkulation',
  imports: 'Zum Einlesen',
  week: 'Wochenblatt',
  newsletter: 'Rundbrief',
  editorial: 'Ein Wort vorab, für Wochenblatt oder Rundbrief',
  report: 'Saisonbericht',
  cards: 'Leere Spielberichte der Woche',
  allCards: 'Alle künftigen leeren Spielberichte',
  card: 'Leerer Spielbericht',
  fixtures: 'Spielplan',
  teamFixtures: 'Spielplan des Teams',
  team: 'Teamseite',
  player: 'Spielerseite',
  cup: 'Pokalbaum',
  sheet: 'Zählblatt',
  site: 'Die Vereinsseite',
  siteHelp:
    'Die Seite in einen Ordner bei einem beliebigen Hoster entpacken. Sie enthält Tabellen, alle Spielberichte und den Kalender jedes Teams.',
  calendars: 'Kalender aller Teams',
  calendar: 'Kalender',
  legsTable: 'Legs',
  rosterTable: 'Teams und Spieler',
  fixturesTable: 'Begegnungen und Ergebnisse',
  cardsTable: 'Spielberichte, Zeile für Zeile',
  exportHelp:
    'Jede ist ein Teil der Liga und lässt sich wieder einlesen. Legs sind die von x01, im Einzel oder Doppel. Nur die Saisondatei enthält alles.',
  importFile: 'Datei einlesen',
  pasteRows: 'Aus einer Tabelle einfügen',
  importHelp:
    'Ergebnisse, Spielpläne oder Kader: CSV, xlsx oder der Export „By Leg“ von DartConnect. Was geschieht, wird vorher gezeigt.',
  rows: 'Zeilen mit ihren Überschriften',
  next: 'Weiter',
  saved: 'Gespeichert als {name}',
  missing: 'Diese Zeichen fehlen in den Schriften und werden nicht gedruckt: {letters}',
  noCode: 'Ein Spielbericht hat zu viele Spieler für einen QR-Code. Stattdessen den Link senden.',
  notLoaded:
    'Dieser Teil ließ sich nicht laden. Online gehen und neu laden. Auf einer eigenen Seite muss der Ordner darts-league neben darts-league.js liegen.',
} satisfies Messages<typeof en>;
