/** Offers the browser's own language beside the menu, if we have it and this page is in another. */
export function offerLanguage(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('.languages a')];
  const wanted = navigator.languages
    .map((locale) => links.find(({ lang }) => lang === locale.split('-')[0]))
    .find(Boolean);
  if (wanted && !wanted.hasAttribute('aria-current')) {
    const offer = wanted.cloneNode(true) as HTMLAnchorElement;
    offer.className = 'offer';
    document.querySelector('.languages')!.before(offer);
    links.push(offer);
  }
  // A link to watch, or to a friend's dice, holds in any language.
  for (const link of links) link.addEventListener('click', () => (link.hash = location.hash));
}
