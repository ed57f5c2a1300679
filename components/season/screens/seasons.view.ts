import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { suggestedLimit } from '../../../core/season/dud.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { changeSettings, createSeason } from '../../../core/season/edits/settings.ts';
import type { Season } from '../../../core/season/types.ts';
import { tableMessages } from '../tables/messages/index.ts';
import { downloadUnreadable, pickFile } from '../../shared/files.ts';
import { formatDate } from '../../shared/translate.ts';
import { confirmDelete } from '../forms/confirm-delete.ts';
import { numberOf, openForm, type Field } from '../forms/form.ts';
import { closing, openMenu, type MenuItem } from '../forms/menu.ts';
import { seasonMessages } from '../messages/index.ts';
import { namesOf } from './players.view.ts';
import { contextNow } from '../store/clock.ts';
import type { SeasonContext } from './context.ts';
import { canShare, exportSeason, shareSeason } from '../files/export.ts';
import { importSeason, takeFile } from '../files/import.ts';

const legCount = (ui: SeasonContext, season: Season): string =>
  tableMessages(ui.locale)('legs', { count: liveGames(season).length });

const pickSeason = (ui: SeasonContext, key?: string): void => pickFile((file) => takeFile(ui, file, key));

function settingsFields(ui: SeasonContext, title: string, limit: number | null): Field[] {
  const t = seasonMessages(ui.locale);
  return [
    { name: 'title', label: t('title'), value: title },
    { name: 'limit', label: t('limit'), value: limit, type: 'numeric' },
  ];
}

function openNewSeason(ui: SeasonContext): void {
  const t = seasonMessages(ui.locale);
  const [title, limit] = settingsFields(ui, `${t('season')} ${new Date().getFullYear()}`, 99);
  openForm(ui, t('newSeason'), [title, { name: 'names', label: t('names') }, limit], (values) => {
    const choices = { players: namesOf(values.names), dartLimit: numberOf(values.limit) ?? null };
    return ui.seasons.add(createSeason(values.title, contextNow(), choices));
  });
}

function openSettings(ui: SeasonContext, season: Season): void {
  const t = seasonMessages(ui.locale);
  const limit = suggestedLimit(season);
  openForm(
    ui,
    t('settings'),
    settingsFields(ui, season.settings.title, season.settings.dartLimit),
    (values) =>
      ui.seasons.edit((latest, context) =>
        changeSettings(latest, { title: values.title, dartLimit: numberOf(values.limit) ?? null }, context),
      ),
    html`<small>${t('noLimit')} ${limit && t('suggested', { limit })}</small>`,
  );
}

function openSwitch(ui: SeasonContext): void {
  openMenu(ui, seasonMessages(ui.locale)('switchSeason'), () =>
    [...ui.seasons.all].map(([key, season]) => [
      html`${season.settings.title} <small>${legCount(ui, season)}</small>`,
      closing(ui, () => ui.seasons.select(key)),
    ]),
  );
}

function renderStatus(ui: SeasonContext): unknown {
  const t = seasonMessages(ui.locale);
  const { current, exportedAt, needsExport } = ui.seasons;
  const date = exportedAt ? formatDate(ui.locale, exportedAt) : t('never');
  return (
    current &&
    html`<p class="text">
        <b>${current.settings.title}</b> · ${legCount(ui, current)}<br />${t('exported', { date })}
      </p>
      ${when(needsExport, () => html`<p class="notice">${t('atRisk')}</p>`)}`
  );
}

export function openSeasons(ui: SeasonContext): void {
  const t = seasonMessages(ui.locale);
  const { seasons } = ui;
  let unreadable: MenuItem[] = [];
  void seasons.unreadable().then((entries) => {
    unreadable = entries.map((data) => [t('unreadable'), () => downloadUnreadable(data)]);
    ui.requestUpdate();
  });
  const items = (): (MenuItem | false | undefined)[] => {
    const { current, key } = seasons;
    return [
      current && [t('export'), () => exportSeason(ui)],
      current && canShare() && [t('share'), () => shareSeason(ui)],
      current && [t('merge'), () => pickSeason(ui, key)],
      current && [t('settings'), () => openSettings(ui, current)],
      seasons.all.size > 1 && [t('switchSeason'), () => openSwitch(ui)],
      [t('newSeason'), () => openNewSeason(ui)],
      [t('import'), () => pickSeason(ui)],
      [t('sample'), () => importSeason(ui, sampleSeason())],
      current && [
        html`${t('delete')} <small>${current.settings.title}</small>`,
        () => confirmDelete(ui, current.settings.title, () => seasons.remove(key!), renderStatus(ui)),
      ],
      ...unreadable,
    ];
  };
  openMenu(ui, t('seasons'), items, () => renderStatus(ui));
}
