// The live client is loaded only by a page that has been given a link to score.
import { hasMembership, passInAddress } from '../live/invitation.ts';

if (passInAddress() || hasMembership()) void import(new URL('../live-client/index.js', import.meta.url).href);
// A scanned code may open in the tab that already shows this page.
addEventListener('hashchange', () => passInAddress() && location.reload());
