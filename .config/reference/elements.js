// Every element's public face, from the manifest.
import { existsSync, readFileSync } from 'node:fs';
import { createManifest } from '../manifest.js';
import { table } from './table.js';

function entryTable(heading, entries, nameOf = ({ name }) => name) {
  const undescribed = entries.find(({ description }) => !description);
  if (undescribed) throw new Error(`${undescribed.name} needs a doc comment, or @internal.`);
  return table(
    [heading, 'Meaning'],
    entries.map((entry) => [`\`${nameOf(entry)}\``, entry.description]),
  );
}

/** The interfaces of an element's `state`, as its source declares them. */
function stateBlock(tagName) {
  const path = `components/${tagName}/state.ts`;
  const source = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const shapes = source.match(/^(\/\*\*.*\n)?export interface \w+(State|Result)\b[^]+?^}/gm);
  return shapes ? `Its \`state\`:\n\n\`\`\`ts\n${shapes.join('\n\n').replaceAll('export ', '')}\n\`\`\`` : '';
}

const section = ({ tagName, description, attributes, members, events, cssParts, cssProperties }) => [
  `## \`<${tagName}>\``,
  description,
  entryTable('Attribute', attributes),
  entryTable(
    'Property or method',
    members.filter(({ name }) => !attributes.some(({ fieldName }) => fieldName === name)),
    ({ kind, name }) => (kind === 'method' ? `${name}()` : name),
  ),
  entryTable('Event', events),
  stateBlock(tagName),
  entryTable('Part', cssParts),
  entryTable('CSS property', cssProperties),
];

export const elementsPage = () => [
  '# Element reference',
  'Generated from the doc comments in `components/` by `npm run reference`. Every attribute has a matching property (`storage-key` is `storageKey`). Events bubble and are composed.',
  ...createManifest().modules.flatMap(({ declarations }) => section(declarations[0])),
];
