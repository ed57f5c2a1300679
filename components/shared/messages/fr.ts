// Model-written translation.
import type { Messages } from '../translate.ts';
import type en from './en.ts';

export default {
  yes: 'Oui',
  no: 'Non',
  close: 'Fermer',
  download: 'Télécharger',
  notSaved: 'Rien n’est enregistré : le stockage du navigateur est bloqué ou plein.',
  unreadable: 'Des données enregistrées sont illisibles. Elles ont été conservées.',
  newer:
    'Des données enregistrées viennent d’une version plus récente du jeu. Elles restent intactes, et leurs modifications ne sont pas enregistrées.',
  displaced:
    'Une autre partie a aussi été jouée ici, dans un second onglet ou quand rien ne pouvait être enregistré.',
  switchGame: 'La reprendre',
  badAttribute: '{name}="{value}" n’est pas valide. Utilisez : {allowed}.',
} satisfies Messages<typeof en>;
