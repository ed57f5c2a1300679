const isOnDialogEntry = (): boolean => history.state === 'dialog';

/** A phone's Back closes a game's dialog. That takes an entry in the history, which is ours to make only on our own pages. */
export function closeDialogsOnBack(root: ShadowRoot): void {
  /** A screen with a way back, as a card at the desk has, counts as one. */
  const openDialog = (): Element | null => root.querySelector('[part~=dialog], [part~=back]');

  /** A game may take a link out of the address while a dialog is open, and going back must not put it there again. */
  let address = location.href;
  let isGoingBack = false;

  /** Keeps one entry in the history for as long as a dialog is open. */
  function matchHistory(): void {
    if (isGoingBack) return;
    address = location.href;
    if (openDialog() && !isOnDialogEntry()) {
      history.replaceState('beneath', '');
      history.pushState('dialog', '');
    } else if (!openDialog() && isOnDialogEntry()) {
      isGoingBack = true;
      history.back();
    }
  }

  addEventListener('popstate', () => {
    const wasOurs = isGoingBack;
    isGoingBack = false;
    if (history.state === 'beneath') {
      history.replaceState(null, '', address);
      const escape = new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, composed: true });
      if (!wasOurs) openDialog()?.dispatchEvent(escape);
    }
    // Once the game has drawn itself again.
    requestAnimationFrame(matchHistory);
  });

  new MutationObserver(matchHistory).observe(root, { childList: true, subtree: true });
  matchHistory();
}
