// Model-written translation.
import { addLanguage } from '../../shared/languages.ts';
import { leagueTables, tables } from './season.ts';

const standings = {
  badTheme: 'theme="{theme}" no es válido. Usa: auto, light, dark.',
  badChoice: '{name}="{value}" no es válido. Usa: {choices}.',
  nothingYet: 'Aún no hay nada que mostrar.',
  noSource: 'Pon en src la salida de «dartmgr report --json», o un archivo de temporada.',
  notLoaded: 'No se pudo cargar {src} ({cause}).',
};

addLanguage('es', { tables, leagueTables, standings });
