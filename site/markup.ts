/** Joins HTML or SVG, lists included. It escapes nothing: every text on the site is our own. */
export const markup = (parts: TemplateStringsArray, ...values: (string | number | string[])[]): string =>
  String.raw({ raw: parts }, ...values.map((value) => (Array.isArray(value) ? value.join('') : value)));
