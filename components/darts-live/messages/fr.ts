// Model-written translation.
import type { Messages } from '../../shared/translate.ts';
import type en from './en.ts';

export default {
  live: 'En direct',
  connecting: 'Connexion…',
  unreachable: 'Le serveur est injoignable. Le direct reprendra tout seul à son retour.',
  full: 'Le serveur a atteint son nombre maximal de spectateurs. Nouvel essai en cours.',
  wrongKey: 'Ce lien ne fonctionne plus. Demandez le nouveau au secrétariat.',
  noLink: 'Rien à afficher. Ouvrez le lien spectateur donné par « dartmgr serve », ou mettez-le dans src.',
  notALiveLink: 'Ce lien ne vient pas de « dartmgr serve ». Utilisez son lien spectateur en entier.',
  linkCutShort: 'Ce lien est tronqué. Copiez-le en entier.',
  newerVersion: 'Ce lien vient d’une version plus récente. Chargez darts-live.js depuis le serveur lui-même.',
  scoringLink: 'C’est le lien des marqueurs, qui ne doit pas être affiché. Utilisez le lien spectateur.',
  unreadable: 'La saison du serveur est illisible. Chargez darts-live.js depuis le serveur lui-même.',
  noBoards: 'Aucune cible n’est encore en jeu.',
  board: 'Cible {number}',
  free: 'Libre',
  nextHere: 'À suivre sur cette cible',
  nextUp: 'Pour la prochaine cible libre',
  versus: '{a} contre {b}',
  toThrow: 'À lancer :',
  legs: '{count|manche|manches}',
  sets: '{count|set|sets}',
  legWon: 'Manche gagnée',
  matchWon: 'Match gagné',
  bust: 'bust',
  average: 'moy. {value}',
  marksARound: 'MPR {value}',
  tonight: 'Ce soir',
  boards: 'Cibles',
  standings: 'Classement',
} satisfies Messages<typeof en>;
