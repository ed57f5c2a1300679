// Loading the parts of yargs and pdfkit that we never call took longer than making a whole report.

/** Each is reached only through a call that we do not make. */
const NEVER_CALLED = {
  'get-caller-file': "yargs' commandDir",
  'png-js': "pdfkit's image",
  linebreak: "pdfkit's text with a width",
  fontkit: "pdfkit's font with a file",
};
const PREFIX = '\0left-out:';
const LAZY_SEGMENTER = '{ segment(text) { return (this.made ??= new Intl.Segmenter()).segment(text); } }';
/** What pdfkit works out on loading for the sake of passwords, which we never set. */
const CIPHER_SET_UP = /(?<=^(?:const \w+ = )?)(?:genTtable|wrapMacConstructor)\(.*\)(?=;$)/gm;

export const leanPackages = () => ({
  name: 'lean-packages',
  resolveId: (id, importer) => (id in NEVER_CALLED && importer.includes('node_modules') ? PREFIX + id : null),
  load(id) {
    if (!id.startsWith(PREFIX)) return null;
    const message = `${NEVER_CALLED[id.slice(PREFIX.length)]} is left out of this build by .config/lean-packages.js.`;
    return `export default function leftOut() { throw new Error(${JSON.stringify(message)}); }
      export { leftOut as LineBreaker, leftOut as create };`;
  },
  transform(code, id) {
    // Making a segmenter takes 20 ms, and string-width makes one on loading, whether or not any text is measured.
    if (id.includes('string-width')) return code.replace('new Intl.Segmenter()', LAZY_SEGMENTER);
    return id.includes('pdfkit') ? code.replace(CIPHER_SET_UP, 'null') : null;
  },
});
