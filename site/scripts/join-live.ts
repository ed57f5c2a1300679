// The live client is loaded only by a page that has been given a link to score.
import { MEMBERSHIP_KEY } from '../live/membership-key.ts';

const hasLink = (): boolean => location.hash.startsWith('#score-');

function hasJoined(): boolean {
  try {
    return MEMBERSHIP_KEY in localStorage;
  } catch {
    return false;
  }
}

if (hasLink() || hasJoined()) void import(new URL('../live-client/index.js', import.meta.url).href);
// A scanned code may open in the tab that already shows this page.
addEventListener('hashchange', () => hasLink() && location.reload());
