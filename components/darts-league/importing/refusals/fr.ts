// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  didYouMean: 'Vouliez-vous dire « {meant} » ?',
  emptyFile: 'C’est vide.',
  notATable:
    'Ce n’est pas un tableau. Utilisez CSV, TSV ou xlsx ; si c’est du texte, choisissez son encodage.',
  noHeader:
    'Aucun en-tête ne dit qui a joué et qui a gagné. Indiquez ce que contient chaque colonne. Un classement ne s’importe pas : il découle des résultats.',
  noResults: 'Il y a un en-tête, mais aucun résultat dessous.',
  unknownColumn: 'Aucune colonne ne peut être « {meaning} ». Choisissez à nouveau.',
  noSuchColumn: 'Il n’y a pas de colonne « {header} ». Choisissez à nouveau.',
  unknownEncoding: 'Ce navigateur ignore l’encodage {encoding}. Enregistrez le fichier en CSV UTF-8.',
  garbledName:
    '« {name} », lu en {encoding}, semble déformé. Choisissez l’encodage ou enregistrez le fichier en CSV UTF-8.',
  openQuote: 'Un guillemet s’ouvre sans se fermer. Fermez-le ou supprimez-le.',
  oldWorkbook: 'C’est un ancien classeur xls, ou il a un mot de passe. Enregistrez-le en xlsx ou CSV.',
  damagedWorkbook: 'Ce n’est pas un classeur xlsx lisible. Réenregistrez-le en xlsx ou CSV.',
  noSuchSheet: 'Cette feuille n’existe pas. Il y a : {sheets}.',
  workbookTooLarge:
    'Décompressé, il dépasse {most} Mo. Copiez les résultats dans un nouveau classeur ou enregistrez la feuille en CSV.',
  seasonFile: 'C’est le fichier d’une saison. Déposez-le sur le bureau pour l’ouvrir.',
  fileTooLarge: 'Il dépasse {most} Mo, plus que tout tableau de ligue. Vérifiez que c’est le bon fichier.',
  strayCell:
    'La cellule {cell} étend le classeur sur plus de {most} cellules. Supprimez-la ou copiez les résultats dans un nouveau classeur.',
  tooManyRows:
    'La feuille continue après la cellule {cell}, pour {most} lignes au plus. Supprimez les lignes sous les résultats.',
  cellTooLong:
    'Une cellule a {length} caractères, pour {most} au plus. Raccourcissez-la ou cherchez un guillemet égaré.',
  twinColumns: '« {first} » et « {second} » ont le même sens. Mettez l’une sur « Ignorée ».',
  extraCells: 'Elle a plus de cellules que l’en-tête. Mettez entre guillemets un nom à virgule.',
  exportLacksColumns: 'Il manque {columns} à cet export DartConnect. Utilisez l’export « By Leg » tel quel.',
  exportCutShort: 'Il manque Report Link, Set # ou Game #. Le fichier est peut-être tronqué : réexportez-le.',
  repeatedId: 'La ligne {line} a aussi l’id {id}. Videz-le pour une nouvelle manche.',
  unknownPlayer: 'Il n’y a pas de joueur « {name} ».',
  unreadScore: 'La colonne « {header} » ressemble à un score. Dites de qui, ou mettez-la sur « Ignorée ».',
  notAName: '« {name} » n’est pas un nom. Vérifiez les colonnes.',
  teamAsPlayer: '« {name} » est une équipe, dans une colonne de joueurs. Vérifiez les colonnes.',
  strangeTeam: 'Il n’y a pas d’équipe « {name} ».',
  playsItself: '« {name} » est à la fois recevante et visiteuse.',
  neitherTeam: 'Ses joueurs ne sont d’aucune équipe de « {teams} ». Réexportez le fichier.',
  unnumberedLeg: 'Sa manche n’a pas de numéro, contrairement aux autres. Ajoutez-le.',
  repeatedLine: 'Cette feuille a déjà une ligne {number}. Numérotez ses lignes à partir de 1, sans doublon.',
  twoTeams:
    'La ligne {line} met « {name} » dans « {team} ». Si ce sont deux personnes, distinguez leurs noms.',
  sideTooLarge: 'Un camp a trop de joueurs. Hors feuille de match, il en a un ou deux.',
  whoseFeat: 'Un 180 ou un finish revient à un seul joueur. Omettez-le ici et ajoutez-le à la feuille.',
  winnerHasFewer: '« {winner} » gagne, mais avec moins de manches : {score}.',
  wrongFirst:
    'D’après les volées, « {other} » a commencé, et non « {named} ». Corrigez, sauf s’il manque une volée.',
  impossibleShare: '« {names} » ne peut pas avoir {value} pour {figure}.',
  formulaError: '{column} vaut {text}, une erreur de formule. Corrigez-la ou saisissez la valeur.',
  notANumber: '{column} vaut « {text} ». Écrivez un entier ou laissez vide.',
  notAScore: '« {text} » n’est pas un score. Écrivez par exemple 3-1 ou laissez vide.',
  scoreAsDate:
    'Le tableur a pris le score pour une date : « {text} ». Mettez la colonne au format texte et ressaisissez-le.',
  notMaximums: '« {text} » n’est pas un nombre de 180. Écrivez combien, ou laissez vide.',
  notLegs: '{text} ne peut pas être un nombre de manches, qui va jusqu’à {most}. Vérifiez les colonnes.',
  notWonOrLost: 'Le résultat est « {text} ». Écrivez won ou lost, ou yes ou no.',
  notYesOrNo: '{column} vaut « {text} ». Écrivez yes ou no.',
  notAChoice: '{column} vaut « {text} », au lieu de : {choices}.',
  notADate: '« {text} » n’est pas une date. Écrivez par exemple 2026-03-31.',
  ambiguousDate: 'Dans « {text} », le jour et le mois peuvent s’inverser. Dites lequel vient d’abord.',
  missingName: 'Il manque un nom. Ajoutez-le.',
  nameOverLines: 'Un nom s’étend sur plusieurs lignes. Cherchez un guillemet égaré.',
  winnerDidNotPlay: 'Le gagnant « {winner} » n’est ni « {first} » ni « {second} ».',
  firstDidNotPlay: '« {text} » n’a pas pu commencer. Indiquez « {winner} » ou « {loser} ».',
  emptyMatch: 'Il faut au moins une manche et un set pour gagner un match.',
} satisfies Messages<typeof en>;
