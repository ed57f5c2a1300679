// The bar's menus are <details>, which need no script to open. This closes them as menus close.
const openMenu = (): HTMLDetailsElement | null => document.querySelector('details.menu[open]');

/** The focus leaves with it, or the game's next Space would open it again. */
export function closeMenu(): void {
  const menu = openMenu();
  menu?.querySelector<HTMLElement>(':focus')?.blur();
  menu?.removeAttribute('open');
}

function closeIfOutside({ target }: Event): void {
  if (!openMenu()?.contains(target as Node)) closeMenu();
}

function closeOnEscape(event: KeyboardEvent): void {
  const menu = openMenu();
  if (!menu || event.key !== 'Escape') return;
  event.stopPropagation();
  menu.open = false;
  menu.querySelector('summary')!.focus();
}

export function watchMenus(): void {
  addEventListener('pointerdown', closeIfOutside, true);
  addEventListener('focusin', closeIfOutside);
  addEventListener('keydown', closeOnEscape, true);
  addEventListener('pagehide', closeMenu);
  for (const summary of document.querySelectorAll<HTMLElement>('.menu summary'))
    summary.addEventListener('click', ({ detail: clicks }) => clicks && summary.blur());
}
