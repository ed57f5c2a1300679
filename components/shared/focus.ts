import type { LitElement } from 'lit';

/** Where the focus belongs: what the open dialog, or else the stage, marks with `data-focus`; or that box itself. */
export function focusTarget(root: ParentNode): HTMLElement | null {
  const box = root.querySelector<HTMLElement>('.dialog-body') ?? root.querySelector<HTMLElement>('.stage');
  return box?.querySelector<HTMLElement>('[data-focus]:not(:disabled)') ?? box;
}

/** Keeps the focus in the element when an update removes, disables or covers what had it. */
export function keepFocus(host: LitElement): void {
  let hadFocus = false;
  host.addController({
    hostUpdate() {
      hadFocus = !!host.shadowRoot?.activeElement;
    },
    hostUpdated() {
      const focused = host.shadowRoot!.activeElement;
      if (hadFocus && (!focused || focused.closest('[inert],:disabled')))
        focusTarget(host.renderRoot)?.focus({ preventScroll: true });
    },
  });
}
