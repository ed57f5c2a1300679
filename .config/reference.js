// `npm run reference` writes docs/reference.md from the manifest. With --check it only says whether that is current.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createManifest } from './manifest.js';

const PAGE = 'docs/reference.md';

const oneLine = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

function table(heading, entries, nameOf = ({ name }) => name) {
  const undescribed = entries.find(({ description }) => !description);
  if (undescribed) throw new Error(`${undescribed.name} needs a doc comment, or @internal.`);
  const rows = entries.map((entry) => `| \`${nameOf(entry)}\` | ${oneLine(entry.description)} |`);
  return rows.length ? [`| ${heading} | Meaning |`, '|-|-|', ...rows].join('\n') : '';
}

const section = ({ tagName, description, attributes, members, events, cssParts, cssProperties }) => [
  `## \`<${tagName}>\``,
  description,
  table('Attribute', attributes),
  table(
    'Property or method',
    members.filter(({ name }) => !attributes.some(({ fieldName }) => fieldName === name)),
    ({ kind, name }) => (kind === 'method' ? `${name}()` : name),
  ),
  table('Event', events),
  table('Part', cssParts),
  table('CSS property', cssProperties),
];

const page = await format(
  [
    '# Element reference',
    'Generated from the doc comments in `components/` by `npm run reference`. Every attribute has a matching property (`storage-key` is `storageKey`). Events bubble and are composed.',
    ...createManifest().modules.flatMap(({ declarations }) => section(declarations[0])),
  ].join('\n\n'),
  { ...(await resolveConfig(PAGE)), filepath: PAGE },
);

if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error(`${PAGE} is out of date. Run: npm run reference`);
  process.exitCode = 1;
}
