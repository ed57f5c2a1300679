// The Custom Elements Manifest, from the doc comments of the element classes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { ELEMENTS } from '../rollup.config.mjs';

const INHERITED = ['members', 'attributes', 'events', 'cssParts', 'cssProperties'];
/** What Lit and the DOM give every element. */
const STANDARD_MEMBER = /^(properties|styles|shadowRootOptions|\w+Callback|(add|remove)EventListener)$/;

const isPromised = ({ name, privacy = 'public' }) =>
  privacy === 'public' && !!name && !name.startsWith('#') && !STANDARD_MEMBER.test(name);

function elementClasses() {
  const filesIn = (folder, options) =>
    readdirSync(folder, options).map((name) => `${folder}/${name.replaceAll(sep, '/')}`);
  const modules = [
    ...filesIn('components/shared', { recursive: true }),
    ...ELEMENTS.flatMap((tag) => filesIn(`components/${tag}`)),
  ]
    .filter((path) => path.endsWith('.ts'))
    .map((path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  return create({ modules, plugins: litPlugin() }).modules.flatMap(({ path, declarations }) =>
    declarations
      .filter(({ kind, superclass }) => kind === 'class' && /Element$/.test(superclass?.name))
      .map((found) => ({ ...found, path })),
  );
}

/** A class's public entries of one kind, then those of its base classes, which the package does not export. */
function entriesOf(declaration, kind, classes) {
  const base = classes.find(({ path }) => declaration.superclass.module?.endsWith(path));
  const own = (declaration[kind] ?? []).filter((entry) => !entry.inheritedFrom && isPromised(entry));
  const inherited = base ? entriesOf(base, kind, classes) : [];
  const redefined = ({ name }) => (declaration[kind] ?? []).find((entry) => entry.name === name);
  return [
    ...own,
    ...inherited
      .filter(({ name }) => !own.some((entry) => entry.name === name))
      .map((entry) => ({ ...entry, description: redefined(entry)?.description ?? entry.description })),
  ];
}

export function createManifest() {
  const classes = elementClasses();
  const modules = ELEMENTS.map((tagName) => {
    const found = classes.find(({ path }) => path.startsWith(`components/${tagName}/`));
    const { name, description } = found;
    const path = `dist/elements/${tagName}.js`;
    const entries = Object.fromEntries(INHERITED.map((kind) => [kind, entriesOf(found, kind, classes)]));
    // The analyser takes the variable in `emit` for the name of an event.
    entries.events = entries.events.filter((event) => event.name.startsWith('taproom-'));
    const declaration = { name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [{ kind: 'class', customElement: true, tagName, name, description, ...entries }],
      exports: [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    };
  });
  return { schemaVersion: '1.0.0', modules };
}

export const writeManifest = () =>
  writeFileSync('dist/custom-elements.json', JSON.stringify(createManifest(), null, 2));
