// Model-written translation.
import type { Messages } from '../../../../shared/translate.ts';
import type en from './en.ts';

export default {
  team: 'Équipe',
  name: 'Nom',
  played: 'J',
  won: 'V',
  drawn: 'N',
  lost: 'D',
  for: 'Pour',
  against: 'Contre',
  points: 'Pts',
  form: 'Forme',
  up: 'Promu',
  down: 'Relégué',
  versus: '–',
  noDate: 'Date à fixer',
  postponed: 'reporté',
  walkover: 'forfait',
  forfeit: 'un match perdu par forfait',
  void: 'annulé',
  bye: 'exempt',
  group: 'Groupe {letter}',
  round: 'Tour à {count}',
  quarterFinals: 'Quarts de finale',
  semiFinals: 'Demi-finales',
  final: 'Finale',
  wonBy: 'Vainqueur : {name}',
} satisfies Messages<typeof en>;
