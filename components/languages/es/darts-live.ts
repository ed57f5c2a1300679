// Model-written translation.
import { addLanguage } from '../../shared/languages.ts';
import { leagueTables, liveBar, tables } from './season.ts';

const live = {
  live: 'En directo',
  connecting: 'Conectando…',
  unreachable: 'El servidor no responde. Esto seguirá solo cuando vuelva.',
  full: 'El servidor no admite más espectadores. Reintentando.',
  wrongKey: 'Este enlace ya no funciona. Pide el nuevo a la secretaría.',
  noLink: 'Aún no hay nada que mostrar. Abre el enlace de espectador de «dartmgr serve», o ponlo en src.',
  notALiveLink: 'Este no es un enlace de «dartmgr serve». Usa entero su enlace de espectador.',
  linkCutShort: 'Este enlace está incompleto. Cópialo entero.',
  newerVersion: 'Este enlace es de una versión más reciente. Carga darts-live.js desde el propio servidor.',
  scoringLink: 'Este es el enlace para anotar, que no debe quedar a la vista. Usa el de espectador.',
  unreadable: 'No se puede leer la temporada del servidor. Carga darts-live.js desde el propio servidor.',
  noBoards: 'Aún no se juega en ninguna diana.',
  board: 'Diana {number}',
  free: 'Libre',
  boards: 'Dianas',
  next: 'Después:',
  nextHere: 'Siguiente en esta diana',
  nextUp: 'Para la próxima diana libre',
  versus: '{a} – {b}',
  toThrow: 'Tira:',
  legs: '{count|manga|mangas}',
  sets: '{count|set|sets}',
  legWon: 'Manga ganada',
  matchWon: 'Partida ganada',
  bust: 'se pasa',
  average: 'media {value}',
  marksARound: 'MPR {value}',
  tonight: 'Esta noche',
  standings: 'Clasificación',
};

addLanguage('es', { tables, leagueTables, 'live-bar': liveBar, live });
