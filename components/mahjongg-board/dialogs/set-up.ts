import type { TemplateResult } from 'lit';
import { checkbox, select } from '../../shared/controls.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';
import { changeSettings, type Settings } from '../settings.ts';

const choice = <Name extends keyof Settings>(
  host: MahjonggBoard,
  name: Name,
  label: string,
  options: [Settings[Name], string][],
): TemplateResult =>
  select(label, options, host.settings[name], (value) => changeSettings(host, { [name]: value }));

export function dealKindView(host: MahjonggBoard): TemplateResult {
  const { t } = host;
  return choice(host, 'deals', t('newDeals'), [
    ['solvable', t('anyWinnable')],
    ...(['easy', 'normal', 'hard', 'random'] as const).map((kind): [typeof kind, string] => [kind, t(kind)]),
  ]);
}

export function openSetUp(host: MahjonggBoard): void {
  const { t } = host;
  const toggle = (name: 'light' | 'labels' | 'confirm' | 'sound', label: string): TemplateResult =>
    checkbox(label, host.settings[name], (on) => changeSettings(host, { [name]: on }));
  const when = (name: 'turn' | 'dim', label: string): TemplateResult =>
    choice(host, name, label, [
      [null, t('automatic')],
      [true, t('always')],
      [false, t('never')],
    ]);
  host.dialogs.open({
    title: t('setUp'),
    render: () => [
      toggle('light', t('showLight')),
      dealKindView(host),
      choice(host, 'theme', t('theme'), [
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
  });
}
