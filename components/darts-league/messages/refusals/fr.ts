// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  notANumber: 'Donnez un nombre au lieu de « {value} ».',
  noNumber: 'Il manque un nombre. Saisissez-le.',
  noTitle: 'Donnez un titre à la ligue.',
  noFirstNight: 'Donnez la date de la première soirée.',
  tooManyTeams: 'Cela fait {count} équipes, pour {most} au plus. Vérifiez le texte collé.',
  noSuchPlayer: 'Aucun joueur ne s’appelle « {value} ». Vérifiez le nom, ou ajoutez-le d’abord à une équipe.',
  noSuchTeam: 'Aucune équipe ne s’appelle « {value} ». Vérifiez le nom.',
  otherOrigin: 'Il contient une autre saison, « {title} ».',
  changedSince: 'Ce que touchait cette modification a changé depuis. Annulez d’abord la suivante.',
  noFont:
    'L’impression demande la police {address}, qui n’a pas pu être chargée. Reconnectez-vous et réessayez, ou mettez ce fichier sur votre site.',
  leagueNameTaken: 'Le nom {name} est déjà pris. Choisissez-en un autre.',
  teamHasResults: '{name} a des résultats, qui doivent rester. Retirez plutôt l’équipe de la saison.',
  stillInUse: '{name} sert encore. Remplacez-le d’abord.',
  badCount: 'Donnez un entier de {least} à {most}, pas {value}.',
  badPoints: 'Les points vont de −1000 à 1000, donc pas {value}.',
  badDay: 'Le jour {value} n’existe pas. Vérifiez l’année.',
  badLineRule: '« {value} » n’est pas une ligne. Écrivez par exemple « 6 singles 501, best of 3 ».',
  emptyCard: 'Une feuille doit avoir une ligne toujours jouée.',
  sameTeam: '{name} ne peut pas se rencontrer. Choisissez deux équipes.',
  badScore: 'Un score a deux nombres, comme 5-4, donc pas {value}.',
  scoreOverCard: '{value} fait {total}, mais la feuille vaut {most} en tout.',
  noSuchLine: 'La feuille a les lignes 1 à {most}, donc pas de ligne {line}.',
  badLegs: 'La ligne {line} ne peut pas finir {value}. Vérifiez le nombre de manches.',
  legsMissing: 'Donnez les manches des deux camps à la ligne {line}, en nombres entiers.',
  sideTooLarge: 'La ligne {line} se joue à {most}, pas à {value}.',
  playerTwice: '{name} figure deux fois à la ligne {line}.',
  deciderNotLevel: 'La ligne {line} ne se joue qu’à égalité, et le score est {value}.',
  badFeat:
    '{value} est impossible. Une sortie se fait en trois fléchettes, une manche en 3 au moins, et une volée a 9 marques au plus.',
  unreadableFeat:
    '« {value} » est illisible. Écrivez « Anne 180 x2 », « Anne 121 », « Anne 15 d » (fléchettes) ou « Anne 7 m » (marques).',
  noSuchNumber: 'Aucun joueur de ce côté n’a le numéro {value}. Nommez le remplaçant.',
  severalPlayers: '« {value} » désigne plusieurs joueurs. Complétez le nom.',
  walkoverNeedsScore: 'Sans feuille choisie, un forfait demande un score, comme 9-0.',
  walkoverNotWon: '{value} n’est pas une victoire de {name}. Écrivez d’abord le score à domicile.',
  noOpponents: 'Aucune division n’a deux équipes. Ajoutez d’abord les équipes.',
  drawTooLarge: 'Une division compte {mostTeams} équipes au plus, et l’une en a {count}. Répartissez-les.',
  tooFewBoards:
    '{teams} reçoivent trop souvent pour les cibles de {venue}. Déplacez une équipe, ou ajoutez une cible sous Équipes.',
  noDrawFound:
    'Aucun tirage ne sépare {teams} à {venue}. Déplacez une équipe, ou ajoutez une cible sous Équipes.',
  cupExists: 'Une coupe s’appelle déjà {name}. Choisissez un autre nom.',
  badEntrantCount: 'Une coupe a de 2 à {most} inscrits, pas {count}.',
  enteredTwice: '{name} est inscrit deux fois. Retirez-en un.',
  unlikeEntrants: '{name} et {other} n’ont pas la même taille. Inscrivez soit des joueurs, soit des doubles.',
  badGroups: '{count} inscrits ne peuvent former {groups} poules à {advance} qualifiés.',
  badBestOf: 'Donnez au plus {most} nombres impairs, donc pas {value}.',
  badRoundDates: 'Le tableau a {most} {most|tour|tours}. Ne donnez pas plus de dates, dans l’ordre.',
  tieNotReady: 'Ce match n’a pas encore ses deux adversaires.',
  tieDrawn: 'Il faut un vainqueur, donc pas {value}.',
  badTieScore: 'Ce match ne peut pas finir {value}. Vérifiez la longueur du tour.',
} satisfies Messages<typeof en>;
