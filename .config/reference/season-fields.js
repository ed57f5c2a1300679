// Every field of a season file, from its JSON Schema.
import { readFileSync } from 'node:fs';
import { table } from './table.js';

const schema = JSON.parse(readFileSync('docs/season.schema.json', 'utf8'));

const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const nameIn = ({ $ref }) => $ref.split('/').at(-1);
const linkTo = (reference) => `[${nameIn(reference)}](#${nameIn(reference).toLowerCase()})`;

function range(least, most) {
  if (least === undefined) return most === undefined ? '' : `up to ${most}`;
  if (most === undefined) return `${least} or more`;
  return least === most ? `${least}` : `${least} to ${most}`;
}

const within = (kind, ...terms) =>
  terms.some(Boolean) ? `${kind} (${terms.filter(Boolean).join(', ')})` : kind;

function valueOf(shape) {
  if (shape.$ref) return nameIn(shape) === 'text' ? 'text' : linkTo(shape);
  if ('const' in shape) return code(shape.const);
  if (shape.enum) return shape.enum.map(code).join(', ');
  if (shape.anyOf) return shape.anyOf.map(valueOf).join('; or ');
  if (shape.properties) {
    const fields = Object.entries(shape.properties).map(
      ([name, field]) => `${code(name)}: ${valueOf(field)}`,
    );
    return `{ ${fields.join('; ')} }`;
  }
  const number = (kind) =>
    within(
      kind,
      range(shape.minimum, shape.maximum),
      shape.multipleOf && `a multiple of ${shape.multipleOf}`,
      shape.not && `not ${shape.not.enum.join(', ')}`,
    );
  return {
    array: () => `${within('list', range(shape.minItems, shape.maxItems))} of ${valueOf(shape.items)}`,
    object: () => `names, each with ${valueOf(shape.additionalProperties)}`,
    string: () => (shape.pattern ? `text like ${code(shape.pattern)}` : 'text'),
    integer: () => number('whole number'),
    number: () => number('number'),
    boolean: () => '`true`, `false`',
    null: () => '`null`',
  }[shape.type]();
}

/** An object within a record gets a row for each of its own fields. */
const rowsOf = ({ properties, required = [] }, path = '') =>
  Object.entries(properties).flatMap(([name, field]) => {
    const inner = [field, field.items].find((shape) => shape?.properties);
    const value = inner ? (field.items ? 'list of objects' : 'object') : valueOf(field);
    const holds = field.description ? `${value}. ${field.description}` : value;
    const row = [code(path + name), required.includes(name) ? 'yes' : '', holds];
    return [row, ...(inner ? rowsOf(inner, `${path}${name}${field.items ? '[]' : ''}.`) : [])];
  });

function describe(shape) {
  if (!shape.properties) return [shape.description, `Holds: ${valueOf(shape)}.`];
  const kinds = (shape.anyOf ?? []).map(({ properties, required }) => [
    valueOf(properties.kind),
    required.map(code).join(', '),
  ]);
  return [
    [
      shape.description,
      ...(shape.allOf ?? []).map((base) => `It also has the fields of an ${linkTo(base)}.`),
    ].join(' '),
    table(['Field', 'Required', 'Holds'], rowsOf(shape)),
    table(['`kind`', 'Requires'], kinds),
  ];
}

export const seasonFieldsPage = () => [
  '# Season file reference',
  'Generated from [season.schema.json](season.schema.json) by `npm run reference`. [The season file](season-format.md) explains versions, merging and statistics.',
  ...describe(schema),
  ...Object.entries(schema.$defs)
    .filter(([name]) => name !== 'text')
    .flatMap(([name, shape]) => [`## ${name}`, ...describe(shape)]),
];
