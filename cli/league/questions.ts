// What is doubted: with a question in a terminal, and elsewhere with a warning.
import { namesNear } from '../../core/league/near-names.ts';
import { divisionsOf, findNamed, isStandIn, teamsOf, venuesOf, type Named } from '../../core/league/teams.ts';
import type { Season } from '../../core/season/types.ts';
import { agrees, canAsk, converse } from '../ask.ts';
import type { GlobalOptions } from '../command.ts';
import { DataError } from '../errors.ts';
import { openSeason } from '../season-file.ts';

const KNOWN = { team: teamsOf, division: divisionsOf, venue: venuesOf };
type Noun = keyof typeof KNOWN;
type Names = Partial<Record<Noun, string>>;

/** Stops the command if the user does. */
export const confirm = (question: string): Promise<boolean> =>
  converse((ask) =>
    agrees(async (text) => {
      const answer = await ask(text);
      if (answer === undefined) throw new DataError('\nStopped. Nothing was changed.');
      return answer;
    }, question),
  );

export const nearWarning = (noun: Noun, name: string, near: string[]): string =>
  `The new ${noun} ${name} is much like ${near.join(' and ')}. If that was a slip: dartmgr undo`;

async function settleName(noun: Noun, typed: string, known: Named[], warnings: string[]): Promise<string> {
  const found = findNamed(known, typed);
  if (found) return found.name;
  const near = namesNear(typed, known);
  if (near.length && !canAsk()) warnings.push(nearWarning(noun, typed, near));
  else
    for (const name of near)
      if (await confirm(`There is no ${noun} ${typed}. Did you mean ${name}?`)) return name;
  return typed;
}

/** The names as the season spells them, with each new one questioned that is much like one that it has. */
export async function settleNames(
  options: GlobalOptions,
  typed: Names,
): Promise<{ names: Names; warnings: string[] }> {
  const [names, warnings]: [Names, string[]] = [{ ...typed }, []];
  let season: Season | undefined;
  for (const noun of Object.keys(typed) as Noun[]) {
    if (!typed[noun]) continue;
    season ??= openSeason(options).season;
    names[noun] = await settleName(noun, typed[noun], KNOWN[noun](season), warnings);
  }
  return { names, warnings };
}

export const standInQuestion = (name: string): string =>
  `Is ${name} a stand-in, whose legs count for the team and for no list?`;

export const standInWarning = (name: string): string =>
  `${name} looks like a stand-in. To keep them off every list: dartmgr player set "${name}" --nobody`;

/** Of new players' names, those that the user says are nobody. */
export async function settleStandIns(
  names: readonly string[],
): Promise<{ nobodies: string[]; warnings: string[] }> {
  const doubted = names.filter(isStandIn);
  if (!canAsk()) return { nobodies: [], warnings: doubted.map(standInWarning) };
  const nobodies: string[] = [];
  for (const name of doubted) if (await confirm(standInQuestion(name))) nobodies.push(name);
  return { nobodies, warnings: [] };
}
