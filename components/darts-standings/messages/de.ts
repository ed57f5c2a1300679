// Model-written translation.
import type { Messages } from '../../shared/translate.ts';
import type en from './en.ts';

export default {
  badTheme: 'theme="{theme}" ist ungültig. Erlaubt: auto, light, dark.',
  badChoice: '{name}="{value}" ist ungültig. Möglich: {choices}.',
  nothingYet: 'Hier gibt es noch nichts zu zeigen.',
  noSource: 'src muss die Ausgabe von „dartmgr report --json“ oder eine Saisondatei sein.',
  notLoaded: '{src} wurde nicht geladen ({cause}).',
} satisfies Messages<typeof en>;
