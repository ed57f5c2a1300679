// A message's key is spelt out four times, in three tables and at its call, which costs a one-file script several
// kilobytes. This plugin numbers the keys. Those that some call picks at run time, by its types, keep their names.
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { gathered } from './gather.js';
import { descendants, parse } from './syntax.js';

const TABLE = /[\\/]messages[\\/](en|fr|de)\.ts$/;

const isInComponents = (path) => resolve(path).startsWith(resolve('components'));

/** The expressions that can be the value of this one: both arms of a `?:`. */
function outcomes(node) {
  if (ts.isParenthesizedExpression(node)) return outcomes(node.expression);
  return ts.isConditionalExpression(node) ? [node.whenTrue, node.whenFalse].flatMap(outcomes) : [node];
}

/** By file, the key literals handed to a translator; by folder of tables, the keys in order and those picked at run time. */
function findKeys(entry) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([entry], {
    ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
    types: [],
  });
  const checker = program.getTypeChecker();
  const literals = new Map();
  const tables = new Map();

  function tableOf(call) {
    const callee = checker.getTypeAtLocation(call.expression);
    const english = callee.symbol?.name === 'Translate' && checker.getTypeArguments(callee)[0];
    const file = english && english.symbol?.declarations?.[0].getSourceFile().fileName;
    if (!english) return undefined;
    if (!TABLE.test(file)) throw new Error(`Cannot tell which table this reads: ${call.getText()}`);
    const folder = resolve(dirname(file));
    if (!tables.has(folder))
      tables.set(folder, { keys: english.getProperties().map(({ name }) => name), named: new Set() });
    return tables.get(folder);
  }

  for (const file of program.getSourceFiles().filter(({ fileName }) => isInComponents(fileName))) {
    const found = [];
    literals.set(resolve(file.fileName), found);
    for (const call of descendants(file)) {
      const table = ts.isCallExpression(call) && call.arguments.length > 0 && tableOf(call);
      for (const key of table ? outcomes(call.arguments[0]) : []) {
        if (ts.isStringLiteral(key))
          found.push({ table, key: key.text, start: key.getStart(), end: key.end });
        else {
          const type = checker.getTypeAtLocation(key);
          const possible = (type.isUnion() ? type.types : [type]).map(({ value }) => value);
          for (const name of possible.includes(undefined) ? table.keys : possible)
            table.named.add(String(name));
        }
      }
    }
  }
  return { literals, tables };
}

const numbered = ({ keys, named }) => keys.filter((key) => !named.has(key));

function compactTable(source, table, language) {
  const { properties } = descendants(parse(source)).find(ts.isObjectLiteralExpression);
  const texts = new Map(properties.map(({ name, initializer }) => [name.text, initializer.text]));
  const list = JSON.stringify(numbered(table).map((key) => texts.get(key) ?? ''));
  const rest = JSON.stringify(Object.fromEntries([...texts].filter(([key]) => table.named.has(key))));
  return `export default ${gathered(language, `{ ...${list}, ${rest.slice(1)}`)};`;
}

export function compactMessages(entry) {
  let found;
  return {
    name: 'compact-messages',
    buildStart() {
      found = findKeys(entry);
    },
    transform(source, id) {
      const table = TABLE.test(id) && found.tables.get(dirname(id));
      if (table) return compactTable(source, table, TABLE.exec(id)[1]);
      return (found.literals.get(id) ?? [])
        .filter(({ table, key }) => !table.named.has(key))
        .sort((a, b) => b.start - a.start)
        .reduce(
          (code, { table, key, start, end }) =>
            code.slice(0, start) + numbered(table).indexOf(key) + code.slice(end),
          source,
        );
    },
  };
}
