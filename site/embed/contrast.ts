// Whether text can be read, by WCAG's ratio of contrast. Colours are `#rrggbb`.

export type Theme = 'light' | 'dark';

const READABLE = 4.5;
/** As in the elements' theme. The accent is text on the paper, and lies under text of the paper's colour. */
const PAPER = { light: '#fbf6ea', dark: '#23201b' };
const CHALK = '#f3ecdc';
const [BLACK, WHITE] = [0, 255];

const channelsOf = (colour: string): number[] => colour.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));

function luminanceOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(one: string, other: string): number {
  const [a, b] = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** The colour itself if it can be read against the other, or else the nearest on its way to black or white that can. */
function readableAgainst(other: string, colour: string, towards: number): string {
  for (let share = 0; ; share += 0.02) {
    const channels = channelsOf(colour).map((channel) => Math.round(channel + (towards - channel) * share));
    const mixed = `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    if (contrastOf(mixed, other) >= READABLE) return mixed;
  }
}

export const readableAccent = (colour: string, theme: Theme): string =>
  readableAgainst(PAPER[theme], colour, theme === 'light' ? BLACK : WHITE);

/** The text on a table is light in either theme. */
export const readableSurface = (colour: string): string => readableAgainst(CHALK, colour, BLACK);
