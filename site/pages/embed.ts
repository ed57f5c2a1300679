import { layouts } from '../../core/mahjongg/index.ts';
import { RULE_SETS } from '../../core/yahtzee/rules.ts';
import { GAMES, scriptPath } from '../games.ts';
import { markup } from '../markup.ts';
import { siteMessages } from '../messages/index.ts';
import { bar, footer, LANGUAGES, page, type Place } from './layout.ts';

/** A field is named after the attribute that it sets, and `data-for` lists the games that have it. */
export function embedPage(place: Place): string {
  const t = siteMessages(place.language);
  const field = (label: string, control: string, games = ''): string =>
    `<label${games && ` data-for="${games}"`}><span>${label}</span>${control}</label>`;
  const input = (name: string, attributes = ''): string => `<input name="${name}" ${attributes}>`;
  const choice = (name: string, values: readonly string[]): string =>
    markup`<select name="${name}"><option value="">${t('byDefault')}</option>${values.map((value) => `<option>${value}</option>`)}</select>`;
  const themes = ['light', 'dark'];
  const fields = [
    field(
      t('game'),
      markup`<select id="game">${GAMES.map(({ name }) => `<option value="${name}">${t(name)}</option>`)}</select>`,
    ),
    field(t('rules'), choice('rules', RULE_SETS), 'yahtzee'),
    field(t('layout'), choice('layout', Object.keys(layouts)), 'mahjongg'),
    field(t('season'), input('season'), 'darts'),
    field(t('players'), input('players'), 'yahtzee darts'),
    field(t('start'), input('start', 'type="number" min="2" placeholder="501"'), 'darts'),
    field(t('seed'), input('seed', 'type="number" min="0"'), 'yahtzee mahjongg'),
    field(t('theme'), choice('theme', themes), 'yahtzee darts'),
    field(t('theme'), choice('theme', [...themes, 'contrast', 'ega', 'hercules']), 'mahjongg'),
    field(t('languages'), choice('lang', LANGUAGES)),
    field(t('height'), '<input id="height" type="number" min="320" step="20" value="640">'),
    field(t('table'), '<input id="table" type="color" value="#1d5c42">'),
    field(t('accent'), '<input id="accent" type="color" value="#8f2d1f">'),
    `<button type="button" id="reset-colours">${t('resetColours')}</button>`,
    field(t('pageKeys'), input('keys', 'type="checkbox" value="page"')),
    field(t('noStorage'), input('persist', 'type="checkbox" value="off"')),
  ];
  return page(place, {
    title: `${t('embed')} · Taproom`,
    description: t('embedPitch'),
    kind: 'embed',
    scripts: [...GAMES.map(({ tag }) => scriptPath(tag)), 'scripts/snippet-maker.js'],
    body: markup`${bar(place, t('embedTitle'))}
<main>
  <form>${fields}</form>
  <section class="snippet">
    <h2>${t('snippet')}</h2>
    <pre id="snippet"></pre>
    <p><button id="copy" class="button">${t('copy')}</button> <span role="status"></span></p>
  </section>
  <section id="preview" aria-label="${t('preview')}"></section>
</main>
${footer(place)}`,
  });
}
