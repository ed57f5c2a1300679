// Model-written translation.
import type { Messages } from '../../shared/translate.ts';
import type en from './en.ts';

export default {
  badTheme: 'theme="{theme}" n’est pas valide. Utilisez : auto, light, dark.',
  badChoice: '{name}="{value}" n’est pas valide. Utilisez : {choices}.',
  nothingYet: 'Il n’y a encore rien à afficher ici.',
  noSource: 'Indiquez dans src la sortie de « dartmgr report --json » ou un fichier de saison.',
  notLoaded: 'Impossible de charger {src} ({cause}).',
} satisfies Messages<typeof en>;
