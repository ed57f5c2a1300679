// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  suggestions: 'Vorschläge',
  usualChart: 'Tabelle',
  forMyThrow: 'Mein Wurf',
  winChance: 'Siegchance anzeigen',
  chance: 'Sieg {chance}',
  assumption: 'Der Coach nimmt an, dass deine Darts gleichmäßig um jedes Ziel streuen, überall gleich weit.',
  spread: 'Streuung: {sigma} mm, wohl {low}–{high} ({basis}).',
  visits: '{visits} Aufnahmen',
  tooFew: 'Zu wenige Aufnahmen: {visits} von {fewest}. Gib bis dahin an:',
  average: 'Schnitt',
  roughly: 'Schnitt pro Aufnahme, etwa',
  bullDarts: '50 Darts aufs Bull',
  innerBull: 'Inneres Bull',
  outerBull: 'Äußeres Bull',
  innerSingles: 'Innere Singles',
  furtherOut: 'Triple oder weiter außen',
  notFifty: 'Das sind {darts}, nicht 50.',
  favourite: 'Lieblingsdoppel',
  none: 'Ohne',
  bestAim: 'Bestes Ziel: {place}, {points} Punkte pro Dart. Der Coach spart {saved} Darts pro Leg.',
  inner: '{dart} innen',
  outside: 'über {dart}',
  opponent: 'Gegner',
  computer: 'Computer {average}',
  asGoodAs: 'So gut wie {name}',
  estimate: '(Schätzung)',
  giveAverage: 'Dein Schnitt?',
  typicalAverages: 'Anfänger werfen etwa 25, Kneipenspieler 45, Ligaspitzen 75.',
} satisfies Messages<typeof en>;
