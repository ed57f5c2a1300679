// Model-written translation.
import { addLanguage } from '../../shared/languages.ts';
import { leagueTables, tables } from './season.ts';

const standings = {
  badTheme: 'theme="{theme}" is ongeldig. Gebruik: auto, light, dark.',
  badChoice: '{name}="{value}" is ongeldig. Gebruik: {choices}.',
  nothingYet: 'Hier is nog niets te zien.',
  noSource: 'Zet src op de uitvoer van ‘dartmgr report --json’, of op een seizoensbestand.',
  notLoaded: 'Kon {src} niet laden ({cause}).',
};

addLanguage('nl', { tables, leagueTables, standings });
