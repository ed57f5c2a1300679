/** The colour that an element is played on: its CSS property, and its own value in the light theme. */
export interface Surface {
  property: string;
  colour: string;
}

export interface Embeddable {
  /** As in the Embed page's address: `embed/#darts`. */
  name: 'yahtzee' | 'darts' | 'mahjongg' | 'darts-standings' | 'darts-league' | 'darts-live';
  tag: string;
  surface?: Surface;
  /** It has a game in hand, which two snippets on one site must not share. */
  isGame?: boolean;
  /** It loads further scripts, which from another origin only a module can. */
  isModule?: boolean;
}

const slate = (colour: string): Surface => ({ property: '--taproom-slate', colour });

export const EMBEDDABLES: Embeddable[] = [
  {
    name: 'yahtzee',
    tag: 'yahtzee-game',
    isGame: true,
    surface: { property: '--taproom-baize', colour: '#17603f' },
  },
  { name: 'darts', tag: 'darts-501', isGame: true, surface: slate('#243a32') },
  {
    name: 'mahjongg',
    tag: 'mahjongg-board',
    isGame: true,
    surface: { property: '--taproom-table', colour: '#256a70' },
  },
  { name: 'darts-standings', tag: 'darts-standings' },
  { name: 'darts-league', tag: 'darts-league', isModule: true, surface: slate('#1d2a26') },
  { name: 'darts-live', tag: 'darts-live', surface: slate('#1f2b27') },
];

/** The made-up league that the standings are previewed with. */
export const SAMPLE_LEAGUE = 'embed/sample.season.json';
