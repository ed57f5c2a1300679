import { readLink } from '../../core/live/link.ts';
import { Refusal } from '../../core/refusal.ts';
import { scriptsFor } from '../games.ts';
import { styleOf, type Choices } from './choices.ts';
import type { Theme } from './contrast.ts';
import { SAMPLE_LEAGUE } from './elements.ts';

/** A script is fetched when its element is first shown, so a look at Yahtzee downloads no desk. */
function load(address: URL): void {
  if (![...document.scripts].some(({ src }) => src === address.href))
    document.head.append(
      Object.assign(document.createElement('script'), { src: address.href, async: false }),
    );
}

/** A preview leaves the visitor's own games alone and the form its keys, and calls on no half-typed address. */
function previewAttributes({ element, attributes }: Choices, root: URL): Record<string, string | undefined> {
  const { src = '' } = attributes;
  if (element.name === 'darts-standings')
    return { ...attributes, src: new URL(SAMPLE_LEAGUE, root).href, division: undefined, cup: undefined };
  if (element.name === 'darts-live')
    return { ...attributes, src: readLink(src) instanceof Refusal ? undefined : src };
  return { ...attributes, persist: 'off', keys: undefined };
}

/** Shows the element in each theme that it may be seen in. A change of style alone leaves its game as it is. */
export function showPreviews(choices: Choices, root: URL): void {
  const { tag } = choices.element;
  for (const path of scriptsFor(tag, choices.attributes.lang)) load(new URL(path, root));
  for (const figure of document.querySelectorAll<HTMLElement>('#previews figure')) {
    const theme = figure.dataset.theme as Theme;
    const box = figure.querySelector('div')!;
    figure.hidden = !choices.themes.includes(theme);
    const attributes = { theme, ...previewAttributes(choices, root) };
    const shown = JSON.stringify([tag, attributes, figure.hidden]);
    if (box.dataset.shown !== shown) {
      const element = document.createElement(tag);
      for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
      box.replaceChildren(figure.hidden ? '' : element);
      box.dataset.shown = shown;
    }
    if (!figure.hidden) (box.firstChild as HTMLElement).style.cssText = styleOf(choices);
  }
}
