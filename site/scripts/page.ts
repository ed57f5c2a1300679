// What every page runs, after its element's script if it has one.
import { closeDialogsOnBack } from '../page/back-closes-dialogs.ts';
import { offerLanguage } from '../page/languages.ts';
import { watchMenus } from '../page/menus.ts';
import { keepOffline } from '../page/offline.ts';
import { watchPrintButtons } from '../page/print-buttons.ts';

watchMenus();
offerLanguage();
if (document.querySelector('[data-print]')) watchPrintButtons(new URL('../print/index.js', import.meta.url));

const game = document.querySelector('[keys=page]')?.shadowRoot;
if (game) closeDialogsOnBack(game);
if (document.querySelector('main > :not(:defined)')) {
  const notice = document.getElementById('not-loaded')!;
  notice.hidden = false;
  notice.querySelector('button')!.addEventListener('click', () => location.reload());
}

void keepOffline(new URL('../service-worker.js', import.meta.url));
