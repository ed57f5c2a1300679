// In English, for the command line.
import type { Refusal } from '../../refusal.ts';
import type { LinkRefusalCode } from './refusal.ts';

/** The cause, and the way out; or `undefined` for a refusal that is not a link's. */
export function explainLink({ code, values: { title, home, away } }: Refusal): string | undefined {
  const sentences: Record<LinkRefusalCode, string> = {
    linkCutShort:
      'The link is cut short: a whole one finishes with ".end". Copy all of it, or ask for it again.',
    linkAltered: 'The link has been altered since it was made. Ask for it again.',
    linkTooLarge: 'The link unpacks to more than 1 MB, which no night of darts does. Ask for it again.',
    linkNewer: 'The link was made by a newer Taproom. Update this one to open it.',
    linkOtherSeason: `The link is from another season, “${title}”. Open it with that one, or send the captain this season’s link.`,
    linkNoFixture: `The link is for ${home} v ${away}, which is not among this season’s fixtures. Add that fixture, and open the link again.`,
  };
  return sentences[code as LinkRefusalCode];
}
