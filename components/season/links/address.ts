import { kindOfLink, type LinkKind } from '../../../core/league/links/fragment.ts';

/** Hands over a link of this kind that is in the page's address, now or later, and takes it out: a reload is no new visit. */
export function watchAddress(
  page: Window,
  kind: LinkKind,
  open: (link: string) => unknown,
  signal?: AbortSignal,
): void {
  const look = (address: string): void => {
    if (kindOfLink(address) !== kind) return;
    page.history.replaceState(page.history.state, '', address.split('#')[0]);
    open(address);
  };
  page.addEventListener('hashchange', ({ newURL }) => look(newURL), { signal });
  look(page.location.href);
}
