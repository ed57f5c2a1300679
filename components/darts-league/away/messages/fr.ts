// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  sendLink: 'Envoyer à un capitaine',
  forCaptain: 'Ceci ouvre le marqueur sur la rencontre, avec sa feuille et les joueurs des deux équipes.',
  openLink: 'Coller le lien d’un résultat',
  link: 'Lien',
  notALink: 'Ce n’est pas le lien d’un résultat. Demandez celui que donne « Envoyer le résultat ».',
  line: 'Match',
  legs: 'Manches',
  forfeited: 'forfait',
  checkout: 'finish de {value}',
  shortLeg: '{value} fléchettes',
  marks: '{value} marques',
  withLegs: 'Avec les volées de {count} {count|manche|manches}.',
  newcomers: 'Nouveaux joueurs : {names}.',
  unconfirmed: 'Les capitaines n’ont pas confirmé cette feuille.',
  part: 'Voici le lien {number} sur {count}. Chacun contient toute la feuille, et une partie des volées.',
  ruled: 'Votre décision sur cette rencontre reste valable, quoi que dise le lien.',
  differs: 'Le registre a une autre version : {facts}.',
  struckOut: '{feat} rayé',
  nothingNew: 'Le registre contient déjà tout cela.',
  enter: 'Enregistrer cette feuille',
  replace: 'Prendre la version du lien',
  keep: 'Garder celle du registre',
  notNow: 'Pas maintenant',
  entered: 'Par lien : {result}',
} satisfies Messages<typeof en>;
