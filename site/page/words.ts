// A page carries the sentences that its scripts say, in its own language only.
import { fillIn } from '../../components/shared/translate.ts';
import type { Translator } from '../messages/index.ts';

export const locale = document.documentElement.lang;

const words: Record<string, string> = JSON.parse(document.getElementById('words')!.textContent);

export const t: Translator = (key, values = {}) => fillIn(locale, words[key], values);
