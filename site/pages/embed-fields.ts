// The Embed page's form. A field is named after the attribute that it sets, unless it is marked `data-style`, and
// `data-for` lists the elements that have it. Rules and layouts go by the names that their own games give them.
import '../../components/languages/es/mahjongg-board.ts';
import '../../components/languages/es/yahtzee-game.ts';
import '../../components/languages/nl/mahjongg-board.ts';
import '../../components/languages/nl/yahtzee-game.ts';
import { messages as mahjonggMessages } from '../../components/mahjongg-board/messages/index.ts';
import { messages as yahtzeeMessages } from '../../components/yahtzee-game/messages/index.ts';
import { LAYOUT_NAMES } from '../../core/mahjongg/layout-names.ts';
import { RULE_SETS } from '../../core/yahtzee/rules.ts';
import { EMBEDDABLES, type Embeddable } from '../embed/elements.ts';
import { markup } from '../markup.ts';
import { LANGUAGES, siteMessages, type Language } from '../messages/index.ts';

type Names = Embeddable['name'][];
type Option = [value: string, label: string];

const ALL = EMBEDDABLES.map(({ name }) => name);
const allBut = (other: string): Names => ALL.filter((name) => name !== other);
const STORING: Names = ['yahtzee', 'darts', 'mahjongg', 'darts-league'];
const SEED = 'type="number" min="0" max="4294967295"';

const field = (names: Names, label: string, control: string, help = ''): string =>
  `<label data-for="${names.join(' ')}"${names.includes(ALL[0]) ? '' : ' hidden'}><span>${label}</span>${control}${help && `<small>${help}</small>`}</label>`;

const input = (name: string, attributes = ''): string => `<input name="${name}" ${attributes}>`;

const colour = (name: string, value: string): string =>
  input(name, `data-style type="color" value="${value}"`);

const choice = (name: string, options: Option[], chosen?: string): string =>
  markup`<select name="${name}">${options.map(([value, label]) => `<option value="${value}"${value === chosen ? ' selected' : ''}>${label}</option>`)}</select>`;

const named = <Value extends string>(values: readonly Value[], nameOf: (value: Value) => string): Option[] =>
  values.map((value) => [value, nameOf(value)]);

export function embedFields(language: Language): { play: string[]; look: string[] } {
  const t = siteMessages(language);
  const byDefault: Option = ['', t('byDefault')];
  const layouts = named(LAYOUT_NAMES, mahjonggMessages(language)).sort(([, a], [, b]) =>
    a.localeCompare(b, language),
  );
  const views = named(['table', 'fixtures', 'cup', 'players'], (view) => t(`${view}View`));
  const themes: Option[] = [['', t('auto')], ...named(['light', 'dark'], t)];
  const languages = named(LANGUAGES, (other) => siteMessages(other)('language'));
  return {
    play: [
      field(
        ['yahtzee'],
        t('rules'),
        choice('rules', [byDefault, ...named(RULE_SETS, yahtzeeMessages(language))]),
      ),
      field(['mahjongg'], t('layout'), choice('layout', [byDefault, ...layouts])),
      field(['darts'], t('season'), input('season')),
      field(['yahtzee', 'darts'], t('players'), input('players', 'placeholder="Ann, Bob"')),
      field(['darts'], t('start'), input('start', 'type="number" min="2" max="9999" placeholder="501"')),
      field(['yahtzee'], t('diceSeed'), input('seed', SEED), t('seedHelp')),
      field(['mahjongg'], t('dealSeed'), input('seed', SEED), t('seedHelp')),
      field(['darts'], t('deskAddress'), input('desk', 'inputmode="url"'), t('deskAddressHelp')),
      field(['darts-league'], t('scorerAddress'), input('scorer', 'inputmode="url"'), t('scorerAddressHelp')),
      field(['darts-standings'], t('fileAddress'), input('src', 'inputmode="url"'), t('fileAddressHelp')),
      field(['darts-standings'], t('view'), choice('view', [byDefault, ...views])),
      field(['darts-standings'], t('division'), input('division')),
      field(['darts-standings'], t('cup'), input('cup')),
      field(['darts-live'], t('watchLink'), input('src', 'inputmode="url"'), t('watchLinkHelp')),
      field(ALL, t('languages'), choice('lang', languages, language)),
      field(STORING, t('pageKeys'), input('keys', 'type="checkbox" value="page"')),
      field(STORING, t('noStorage'), input('persist', 'type="checkbox" value="off"')),
    ],
    look: [
      field(allBut('mahjongg'), t('theme'), choice('theme', themes)),
      field(
        ['mahjongg'],
        t('theme'),
        choice('theme', [...themes, ...named(['contrast', 'ega', 'hercules'], t)]),
      ),
      field(
        allBut('darts-standings'),
        t('height'),
        input('height', 'data-style type="number" min="320" step="20" value="640"'),
      ),
      ...EMBEDDABLES.flatMap(({ name, surface }) =>
        surface ? field([name], t('surface'), colour('surface', surface.colour)) : [],
      ),
      field(ALL, t('accent'), colour('accent', '#8f2d1f')),
    ],
  };
}
