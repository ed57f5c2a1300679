import type { TemplateResult } from 'lit';
import { checkbox, select } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';
import type { Settings } from '../settings.ts';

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

export function dealKindView(props: SettingsProps): TemplateResult {
  const { t } = props;
  return choice(props, 'deals', t('newDeals'), [
    ['solvable', t('anyWinnable')],
    ...(['easy', 'normal', 'hard', 'random'] as const).map((kind): [typeof kind, string] => [kind, t(kind)]),
  ]);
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
      toggle('light', t('showLight')),
      dealKindView(props),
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
