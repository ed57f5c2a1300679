import { scriptsFor } from '../games.ts';
import { styleOf, type Choices } from './choices.ts';

const escaped = (value: string): string => value.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Each snippet of a game has a storage key of its own. `root` is the site's. */
export function snippetOf(choices: Choices, root: URL): string {
  const { tag, name, isGame, isModule } = choices.element;
  const { lang, persist } = choices.attributes;
  const attributes = {
    ...choices.attributes,
    ...(isGame && !persist && { 'storage-key': `${name}-${Math.random().toString(36).slice(2, 7)}` }),
    style: styleOf(choices),
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return [
    ...scriptsFor(tag, lang).map(
      (path) => `<script src="${new URL(path, root)}" ${isModule ? 'type="module"' : 'defer'}></script>`,
    ),
    `<${tag} ${written.join(' ')}></${tag}>`,
  ].join('\n');
}
