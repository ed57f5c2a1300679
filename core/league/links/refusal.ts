// Why a link was turned down. `explainLink` words it in English.
import { Refusal, type RefusalValues } from '../../refusal.ts';

export type LinkRefusalCode =
  'linkCutShort' | 'linkAltered' | 'linkTooLarge' | 'linkNewer' | 'linkOtherSeason' | 'linkNoFixture';

export const linkRefusal = (code: LinkRefusalCode, values?: RefusalValues): Refusal<LinkRefusalCode> =>
  new Refusal(code, values);
