// Whether a page is to join a server. Apart from the rest, since every darts page asks and few load the client.

/** In localStorage. */
export const MEMBERSHIP_KEY = 'taproom/live';

export const passInAddress = (): string | undefined =>
  location.hash.startsWith('#score-') ? location.hash.slice(1) : undefined;

export function hasMembership(): boolean {
  try {
    return MEMBERSHIP_KEY in localStorage;
  } catch {
    return false;
  }
}
