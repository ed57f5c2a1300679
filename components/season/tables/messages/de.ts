// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  standings: 'Tabelle',
  player: 'Spieler',
  won: 'Siege',
  lost: 'Nied.',
  ratio: 'Quote',
  average: 'Ø',
  dartsAWin: 'Darts je Sieg',
  streak: 'Serie',
  winLoss: 'SN',
  date: 'Datum',
  highScores: 'Beste Aufnahmen',
  highCheckouts: 'Beste Finishes',
  bestGames: 'Beste Legs (Darts)',
  streaks: 'Beste Serien',
  legs: '{count} {count|Leg|Legs}',
  madeUp: 'erfundenes Beispiel',
  notASeason: 'Diese Datei ist keine Taproom-Saison.',
  newerVersion: 'Diese Saison hat Format {version}: bitte Taproom aktualisieren.',
  tooDeep:
    'Diese Datei ist tiefer als {most} Ebenen verschachtelt, anders als jede Saison. Bitte eine andere Kopie verwenden.',
  damaged: 'Diese Datei ist beschädigt ({cause}). Bitte eine andere Kopie nehmen.',
} satisfies Messages<typeof en>;
