// Model-written translation.
import { addLanguage } from '../../shared/languages.ts';
import { shared } from './shared.ts';

addLanguage('nl', { shared });
