import { html, type TemplateResult } from 'lit';
import { checkbox, select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { TILE_SETS, type TileSet } from '../art/tile-sets.ts';
import type { Translator } from '../messages/index.ts';
import { CLOTHS, DEAL_KINDS, type Settings } from '../settings.ts';
import { faceView } from '../views/face.view.ts';
import { choiceView } from './choice.view.ts';

export interface SettingsProps {
  t: Translator;
  settings(): Settings;
  onSettings(change: Partial<Settings>): unknown;
}

const choice = <Name extends keyof Settings>(
  { settings, onSettings }: SettingsProps,
  name: Name,
  label: string,
  options: [Settings[Name], string][],
): TemplateResult => select(label, options, settings()[name], (value) => onSettings({ [name]: value }));

const SAMPLE_FACES = [4, 11, 31];

function looksView({ t, settings, onSettings }: SettingsProps): TemplateResult {
  const tilesView = (set: TileSet): TemplateResult =>
    html`<span class="tiles sample" aria-hidden="true"
        >${SAMPLE_FACES.map((face) => html`<span class="tile">${faceView(t, set, face)}</span>`)}</span
      >${t(set)}`;
  const clothView = (cloth: Settings['cloth']): TemplateResult =>
    html`<span class="swatch" data-cloth=${cloth}></span>${t(cloth)}`;
  return html`<div class="looks">
    ${choiceView(t('tiles'), TILE_SETS, settings().tiles, tilesView, (tiles) => onSettings({ tiles }))}
    ${choiceView(t('cloth'), CLOTHS, settings().cloth, clothView, (cloth) => onSettings({ cloth }))}
  </div>`;
}

export function setUpDialog(props: SettingsProps): Dialog {
  const { t, settings, onSettings } = props;
  const toggle = (name: 'light' | 'labels' | 'confirm' | 'sound', label: string): TemplateResult =>
    checkbox(label, settings()[name], (on) => onSettings({ [name]: on }));
  const when = (name: 'turn' | 'dim', label: string): TemplateResult =>
    choice(props, name, label, [
      [null, t('automatic')],
      [true, t('always')],
      [false, t('never')],
    ]);
  return {
    title: t('setUp'),
    render: () => [
      looksView(props),
      toggle('light', t('showLight')),
      choice(
        props,
        'deals',
        t('newDeals'),
        DEAL_KINDS.map((kind) => [kind, t(kind)]),
      ),
      choice(props, 'theme', t('theme'), [
        ['', t('automatic')],
        ['light', t('lightTheme')],
        ['dark', t('darkTheme')],
        ['contrast', t('contrastTheme')],
        ['ega', 'EGA'],
        ['hercules', 'Hercules'],
      ]),
      when('dim', t('dimBlocked')),
      when('turn', t('turnBoard')),
      toggle('labels', t('showLabels')),
      toggle('confirm', t('confirmTyped')),
      toggle('sound', t('sound')),
    ],
  };
}
