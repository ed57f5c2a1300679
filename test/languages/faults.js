const PLACEHOLDER = /\{([^{}]+)\}/g;

/** Messages that code takes apart, a letter at a time. */
const LETTERS = ['initials', 'winLoss', 'outcomes'];
/** Others are lists, which have no space after their commas. */
const isList = (english) => /^[^ ,]+,\S/.test(english);

const placeholdersOf = (sentence) =>
  [...sentence.matchAll(PLACEHOLDER)].map(([, inside]) => inside.split('|'));
const valuesOf = (sentence) =>
  placeholdersOf(sentence).flatMap(([name, ...forms]) => (forms.length ? [] : name));

/** A language may do without one of English's plurals, or need one of its own. */
function* faultsOfSentence(key, english, sentence) {
  if (!sentence.trim()) yield 'is empty';
  if (/[{}]/.test(sentence.replace(PLACEHOLDER, ''))) yield 'has a stray brace';
  for (const name of valuesOf(english)) if (!valuesOf(sentence).includes(name)) yield `lacks {${name}}`;
  const given = placeholdersOf(english).map(([name]) => name);
  for (const [name, ...forms] of placeholdersOf(sentence)) {
    if (!given.includes(name)) yield `has {${name}}, which English lacks`;
    if (forms.length && forms.length !== 2) yield `must have two plural forms, as in {${name}|one|other}`;
  }
  const separator = LETTERS.includes(key) ? '' : isList(english) ? ',' : undefined;
  const { length } = english.split(separator);
  if (sentence.split(separator).length !== length) yield `must have ${length} items`;
}

/** What to do to a translated table, a line each. */
export function* faultsOfTable(english, table) {
  for (const [key, sentence] of Object.entries(english)) {
    const original = `${key}: ${JSON.stringify(sentence)}`;
    if (!Object.hasOwn(table, key)) yield `add ${original}`;
    else
      for (const fault of faultsOfSentence(key, sentence, table[key])) yield `mend ${original} (it ${fault})`;
  }
  for (const key of Object.keys(table)) if (!Object.hasOwn(english, key)) yield `remove ${key}`;
}
