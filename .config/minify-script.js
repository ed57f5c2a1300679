// Terser for a one-file script, which also shortens the names of our classes' members where nothing outside can see them.
import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import ts from 'typescript';
import { descendants, parse } from './syntax.js';

/** Whether a name here may be that of stored or published data, or be looked up by its text. */
const mayBeSeen = (node) =>
  ts.isStringLiteral(node) ||
  ts.isPropertySignature(node) ||
  ts.isPropertyAssignment(node) ||
  ts.isShorthandPropertyAssignment(node);

/** An element's members are public unless they are protected or `@internal`. */
const isPublished = (member) =>
  /Element$/.test(member.parent.heritageClauses?.[0].getText()) &&
  !/\bprotected\b|@internal/.test(member.getFullText().slice(0, member.name.getStart() - member.pos));

function unseenMembers(paths) {
  const [ours, seen] = [new Set(), new Set()];
  for (const path of paths)
    for (const node of descendants(parse(readFileSync(path, 'utf8')))) {
      if (mayBeSeen(node)) seen.add((node.name ?? node).text);
      else if (ts.isClassElement(node) && node.name && ts.isIdentifier(node.name))
        (path.includes('node_modules') || isPublished(node) ? seen : ours).add(node.name.text);
    }
  return [...ours].filter((name) => !seen.has(name));
}

/** Only ASCII reads the same whatever charset the host page has, and Terser leaves tagged templates as they are. */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const minifyScript = () => ({
  name: 'minify-script',
  async renderChunk(source) {
    // Modules of types alone are not in the bundle, yet they name the data.
    const names = unseenMembers([
      ...this.getModuleIds(),
      ...ts.sys.readDirectory('core', ['.ts'], [], ['**/types.ts']),
    ]);
    const { code } = await minify(source, {
      ecma: 2022,
      compress: { passes: 2 },
      // Terser itself spares every name that the DOM uses.
      mangle: { properties: { regex: new RegExp(`^(${names.join('|')})$`) } },
      format: { comments: false, ascii_only: true },
    });
    // One keyword for all variables compresses better, and tsc has already seen that no constant is assigned.
    return toAscii(code.replace(/(?<=[{};(])const(?=[ [{])/g, 'let'));
  },
});
