// The further script that joins a page of a served site to its season.
import { define } from '../../components/shared/define.ts';
import { passInAddress } from './invitation.ts';
import { LiveBar } from './live-bar.ts';

define('live-bar', LiveBar);

const element =
  document.querySelector<HTMLElementTagNameMap['darts-501' | 'darts-league']>('darts-501, darts-league')!;
const bar = new LiveBar();
element.before(bar);
await customElements.whenDefined(element.localName);
await bar.join(element, new URL('..', import.meta.url).href, passInAddress());
