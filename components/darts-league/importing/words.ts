// A plan in the reader's language.
import type { Imported } from '../../../core/import/import-tables.ts';
import type { Note } from '../../../core/import/notes.ts';
import type { ImportRefusalCode } from '../../../core/import/refusal.ts';
import type { Place } from '../../../core/import/tables/table.ts';
import { namesNear } from '../../../core/league/near-names.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import { sameJson } from '../../../core/season/edits/revise.ts';
import { similarNames } from '../../../core/season/likeness/similar-names.ts';
import { activePeople } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { refusalText } from '../../season/refusals.ts';
import { explain } from '../words.ts';
import englishMessages from './messages/en.ts';
import { importMessages } from './messages/index.ts';
import type { Fault } from './plan.ts';
import englishRefusals from './refusals/en.ts';
import { refusalMessages } from './refusals/index.ts';

const MOST_LISTED = 12;
const MOST_QUOTED = 200;

export const firstFew = (locale: string, items: string[]): string[] =>
  items.length > MOST_LISTED
    ? [...items.slice(0, MOST_LISTED), importMessages(locale)('more', { count: items.length - MOST_LISTED })]
    : items;

export const placeWords = (locale: string, { sheet, line }: Partial<Place>): string =>
  [sheet, line && importMessages(locale)('line', { line })].filter(Boolean).join(', ');

/** The usual meanings of a column have words. The rest go by the names that they have as headers. */
export const WORDED = Object.keys(englishMessages).flatMap((key) => /^as_(.+)/.exec(key)?.[1] ?? []);

export const meaningWords = (locale: string, meaning: string): string =>
  WORDED.includes(meaning) ? importMessages(locale)(`as_${meaning}` as 'as_date') : meaning;

export const noteWords = (locale: string, { code, values = {}, place }: Note): string =>
  importMessages(locale)(code, {
    ...values,
    place: placeWords(locale, place ?? {}),
    meaning: meaningWords(locale, String(values.meaning)),
  });

export function faultWords(locale: string, { refusal, ...place }: Fault): string {
  const t = refusalMessages(locale);
  const values = Object.fromEntries(
    Object.entries(refusal.values).map(([key, value]) => [
      key,
      typeof value === 'string' ? value.slice(0, MOST_QUOTED) : value,
    ]),
  );
  const cause =
    refusal.code in englishRefusals
      ? t(refusal.code as ImportRefusalCode, values)
      : values.field
        ? refusalText(locale, refusal, String(values.field))
        : explain(locale, refusal);
  const sentences = values.meant ? `${cause} ${t('didYouMean', values)}` : cause;
  return [placeWords(locale, place), sentences].filter(Boolean).join(': ');
}

/** Empty if the season would be as it was. */
export function gainWords(locale: string, before: Season, imported: Imported): string[] {
  const t = importMessages(locale);
  const { added: legs, fixtures, results, joined } = imported;
  const counted = Object.entries({ legs, fixtures, results, joined }).flatMap(([key, count]) =>
    count ? t(key as 'legs', { count }) : [],
  );
  const named = (['teams', 'players', 'venues', 'moved'] as const).flatMap((key) =>
    imported[key].length
      ? t(key, { count: imported[key].length, names: firstFew(locale, imported[key]).join(', ') })
      : [],
  );
  const gains = [...counted, ...named];
  return gains.length || sameJson(before, imported.season) ? gains : [t('details')];
}

export const differingRows = ({ corrections, fixtureCorrections }: Imported): Place[] =>
  [...corrections, ...fixtureCorrections].map(({ place }) => place);

export function doubtWords(locale: string, before: Season, imported: Imported): string[] {
  const t = importMessages(locale);
  const { skipped, undated, alike, teams, players } = imported;
  const rows = (key: 'differing' | 'alike', places: Place[]): string[] =>
    places.length
      ? [
          t(key, {
            names: firstFew(
              locale,
              places.map((place) => placeWords(locale, place)),
            ).join('; '),
          }),
        ]
      : [];
  const known = activePeople(before).map(({ name }) => name);
  const nearTeams = teams.flatMap((name) => namesNear(name, teamsOf(before)).map((other) => [other, name]));
  const near = [...nearTeams, ...similarNames([...known, ...players], known.length)];
  return [
    ...(skipped ? [t('skipped', { count: skipped })] : []),
    ...(undated ? [t('undated', { count: undated })] : []),
    ...rows('differing', differingRows(imported)),
    ...rows('alike', alike),
    ...firstFew(
      locale,
      near.map(([other, name]) => t('near', { name, other })),
    ),
  ];
}
