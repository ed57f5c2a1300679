// The further script that joins a page of a served site to its season.
import type { Darts501 } from '../../components/darts-501/darts-501.ts';
import { define } from '../../components/shared/define.ts';
import { LiveBar } from './live-bar.ts';

define('live-bar', LiveBar);

const element = document.querySelector('main > :last-child')!;
const bar = new LiveBar();
element.before(bar);
await customElements.whenDefined(element.localName);

const pass = location.hash.startsWith('#score-') ? location.hash.slice(1) : undefined;
const scorer = element.localName === 'darts-501' ? (element as Darts501) : undefined;
await bar.join(new URL('..', import.meta.url).href, pass, scorer);
