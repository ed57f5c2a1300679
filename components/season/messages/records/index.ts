import { translator } from '../../../shared/translate.ts';
import de from './de.ts';
import en from './en.ts';
import fr from './fr.ts';

/** The part of the season's table that words a record or a refusal, which is all that the desk needs of it. */
export const recordMessages = translator('season', { en, fr, de });
