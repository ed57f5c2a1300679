// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  standings: 'Classement',
  player: 'Joueur',
  won: 'Vict.',
  lost: 'Déf.',
  ratio: 'Ratio',
  average: 'Moy.',
  dartsAWin: 'Fléch. par victoire',
  streak: 'Série',
  winLoss: 'VD',
  date: 'Date',
  highScores: 'Meilleures volées',
  highCheckouts: 'Meilleures sorties',
  bestGames: 'Meilleures manches (fléchettes)',
  streaks: 'Meilleures séries',
  legs: '{count} {count|manche|manches}',
  madeUp: 'exemple fictif',
  notASeason: 'Ce fichier n’est pas une saison Taproom.',
  newerVersion: 'Cette saison est au format {version} : mettez Taproom à jour.',
  tooDeep: 'Ce fichier a plus de {most} niveaux, ce qu’aucune saison n’a. Utilisez une autre copie.',
  damaged: 'Ce fichier est abîmé ({cause}). Utilisez une autre copie.',
} satisfies Messages<typeof en>;
