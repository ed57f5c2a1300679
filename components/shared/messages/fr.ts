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
  badAttribute: '{name}="{value}" n’est pas valide. Utilisez : {allowed}.',
} satisfies Messages<typeof en>;
