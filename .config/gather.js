// Gzip looks back only 32 kB, and codes a stretch best when it is all of one kind. So the styles, and each
// language's messages, are moved together in a one-file script. That saves the largest one over a kilobyte.

const MARK = '__gather__';
const KINDS = ['styles', 'en', 'fr', 'de'];

/** Marks the source of a constant expression, to be moved next to the others of its kind. */
export const gathered = (kind, source) => `/* @__PURE__ */ ${MARK}('${kind}', ${source})`;

function marksIn(node) {
  if (node?.callee?.name === MARK) return [node];
  return node && typeof node === 'object' ? Object.values(node).flatMap(marksIn) : [];
}

export const gather = () => ({
  name: 'gather',
  renderChunk(code) {
    const marks = marksIn(this.parse(code)).sort((a, b) => b.start - a.start);
    const rank = ({ arguments: [kind] }) => KINDS.indexOf(kind.value);
    const byKind = marks.toSorted((a, b) => rank(a) - rank(b) || a.start - b.start);
    const values = byKind.map(({ arguments: [, value] }) => code.slice(value.start, value.end));
    const rest = marks.reduce(
      (text, mark) => `${text.slice(0, mark.start)}${MARK}[${byKind.indexOf(mark)}]${text.slice(mark.end)}`,
      code,
    );
    return `(function (${MARK}) {${rest}})([${values}]);`;
  },
});
