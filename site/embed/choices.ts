// What the Embed page's form says. The form is the only state, so a form that Back has filled is right too.
import { readableAccent, type Theme } from './contrast.ts';
import { EMBEDDABLES, type Embeddable } from './elements.ts';

export interface Choices {
  element: Embeddable;
  attributes: Record<string, string>;
  /** Those that it may be seen in. */
  themes: Theme[];
  height?: number;
  /** Colours, if they are not the element's own. */
  surface?: string;
  accent?: string;
}

const LEAST_HEIGHT = 320;

export const form = document.querySelector('form')!;

export const chosenElement = (): Embeddable =>
  EMBEDDABLES.find(
    ({ name }) => name === form.querySelector<HTMLInputElement>('[name=element]:checked')!.value,
  )!;

const shownFields = (selector: string): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>(`label[data-for]:not([hidden]) ${selector}`),
];

export const shownField = (name: string): HTMLInputElement | undefined => shownFields(`[name=${name}]`)[0];

export function showFieldsOf({ name }: Embeddable): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-for]'))
    part.hidden = !part.dataset.for!.split(' ').includes(name);
}

function changedColour(name: string): string | undefined {
  const field = shownField(name);
  return field?.value === field?.defaultValue ? undefined : field?.value;
}

/** It must never reach a public page. */
export const isLinkToScore = (text = ''): boolean => text.includes('#score-');

export function readChoices(): Choices {
  const attributes = Object.fromEntries(
    shownFields('[name]:not([data-style])')
      .filter(({ type, checked, value }) =>
        type === 'checkbox' ? checked : value.trim() && !isLinkToScore(value),
      )
      .map(({ name, value }) => [name, value.trim()]),
  );
  const { theme } = attributes;
  const height = shownField('height');
  return {
    element: chosenElement(),
    attributes,
    themes: theme ? [theme === 'light' ? 'light' : 'dark'] : ['light', 'dark'],
    height: height && Math.max(LEAST_HEIGHT, Number(height.value || height.defaultValue)),
    surface: changedColour('surface'),
    accent: changedColour('accent'),
  };
}

/** Few colours can be read on both papers, so each theme gets its own shade of the accent. */
export function styleOf({ element, themes, height, surface, accent }: Choices): string {
  const shades = accent ? [...new Set(themes.map((theme) => readableAccent(accent, theme)))] : [];
  return [
    'display:block',
    height && `height:${height}px`,
    surface && `${element.surface!.property}:${surface}`,
    accent && `--taproom-accent:${shades.length > 1 ? `light-dark(${shades})` : shades[0]}`,
  ]
    .filter(Boolean)
    .join(';');
}
