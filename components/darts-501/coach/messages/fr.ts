// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  suggestions: 'Conseils',
  usualChart: 'Table usuelle',
  forMyThrow: 'Mon lancer',
  winChance: 'Afficher les chances de gagner',
  chance: 'Gain {chance}',
  assumption:
    'Le coach suppose que vos fléchettes se dispersent uniformément autour du point visé, quel qu’il soit.',
  spread: 'Dispersion : {sigma} mm, sans doute {low}–{high} ({basis}).',
  visits: '{visits} volées',
  tooFew: 'Trop peu de volées : {visits} sur {fewest}. En attendant, indiquez :',
  average: 'Moyenne',
  roughly: 'Moyenne par volée, environ',
  bullDarts: '50 fléchettes au bull',
  innerBull: 'Bull intérieur',
  outerBull: 'Bull extérieur',
  innerSingles: 'Simples intérieurs',
  furtherOut: 'Triples ou plus loin',
  notFifty: 'Cela fait {darts}, pas 50.',
  favourite: 'Double préféré',
  none: 'Aucun',
  bestAim:
    'Meilleure visée : {place}, {points} points par fléchette. Le coach ferait gagner {saved} fléchettes par manche.',
  inner: '{dart} int.',
  outside: '{dart} ext.',
  opponent: 'Adversaire',
  computer: 'Ordinateur {average}',
  asGoodAs: 'Niveau de {name}',
  estimate: '(estimation)',
  giveAverage: 'Votre moyenne ?',
  typicalAverages: 'Un débutant fait environ 25, un habitué 45, un joueur régional 75.',
} satisfies Messages<typeof en>;
