import ts from 'typescript';

export const parse = (source) => ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true);

/** A node and everything in it, in the order of the source. */
export function descendants(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}
