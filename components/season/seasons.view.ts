import { html } from 'lit';
import { suggestedLimit } from '../../core/season/dud.ts';
import { liveGames } from '../../core/season/live-games.ts';
import { sampleSeason } from '../../core/season/sample.ts';
import { changeSettings, createSeason } from '../../core/season/edits/settings.ts';
import type { Season } from '../../core/season/types.ts';
import { tableMessages } from './tables/messages/index.ts';
import { downloadUnreadable, pickFile } from '../shared/files.ts';
import { formatDate } from '../shared/translate.ts';
import { confirmDelete } from './forms/confirm-delete.ts';
import { numberOf, openForm, type Field } from './forms/form.ts';
import { closing, openMenu, type MenuItem } from './forms/menu.ts';
import { seasonMessages } from './messages/index.ts';
import { namesOf } from './players.view.ts';
import { contextNow, type SeasonHost } from './season-store.ts';
import { canShare, exportSeason, importSeason, shareSeason, takeFile } from './transfer.ts';

const legCount = (host: SeasonHost, season: Season): string =>
  tableMessages(host.locale)('legs', { count: liveGames(season).length });

const pickSeason = (host: SeasonHost, key?: string): void => pickFile((file) => takeFile(host, file, key));

function settingsFields(host: SeasonHost, title: string, limit: number | null): Field[] {
  const t = seasonMessages(host.locale);
  return [
    { name: 'title', label: t('title'), value: title },
    { name: 'limit', label: t('limit'), value: limit, type: 'numeric' },
  ];
}

function openNewSeason(host: SeasonHost): void {
  const t = seasonMessages(host.locale);
  const [title, limit] = settingsFields(host, `${t('season')} ${new Date().getFullYear()}`, 99);
  openForm(host, t('newSeason'), [title, { name: 'names', label: t('names') }, limit], (values) => {
    const choices = { players: namesOf(values.names), dartLimit: numberOf(values.limit) ?? null };
    return host.seasons.add(createSeason(values.title, contextNow(), choices));
  });
}

function openSettings(host: SeasonHost, season: Season): void {
  const t = seasonMessages(host.locale);
  const limit = suggestedLimit(season);
  openForm(
    host,
    t('settings'),
    settingsFields(host, season.settings.title, season.settings.dartLimit),
    (values) =>
      host.seasons.edit((latest, context) =>
        changeSettings(latest, { title: values.title, dartLimit: numberOf(values.limit) ?? null }, context),
      ),
    html`<small>${t('noLimit')} ${limit && t('suggested', { limit })}</small>`,
  );
}

function openSwitch(host: SeasonHost): void {
  openMenu(host, seasonMessages(host.locale)('switchSeason'), () =>
    [...host.seasons.all].map(([key, season]) => [
      html`${season.settings.title} <small>${legCount(host, season)}</small>`,
      closing(host, () => host.seasons.select(key)),
    ]),
  );
}

function renderStatus(host: SeasonHost): unknown {
  const t = seasonMessages(host.locale);
  const { current, exportedAt, needsExport } = host.seasons;
  const date = exportedAt ? formatDate(host.locale, exportedAt) : t('never');
  return (
    current &&
    html`<p class="text">
        <b>${current.settings.title}</b> · ${legCount(host, current)}<br />${t('exported', { date })}
      </p>
      ${needsExport ? html`<p class="notice">${t('atRisk')}</p>` : ''}`
  );
}

export function openSeasons(host: SeasonHost): void {
  const t = seasonMessages(host.locale);
  const { seasons } = host;
  let unreadable: MenuItem[] = [];
  void host.store.entries('unreadable/').then((entries) => {
    unreadable = [...entries.values()].map((data) => [t('unreadable'), () => downloadUnreadable(data)]);
    host.requestUpdate();
  });
  const items = (): (MenuItem | false | undefined)[] => {
    const { current, key } = seasons;
    return [
      current && [t('export'), () => exportSeason(host)],
      current && canShare() && [t('share'), () => shareSeason(host)],
      current && [t('merge'), () => pickSeason(host, key)],
      current && [t('settings'), () => openSettings(host, current)],
      seasons.all.size > 1 && [t('switchSeason'), () => openSwitch(host)],
      [t('newSeason'), () => openNewSeason(host)],
      [t('import'), () => pickSeason(host)],
      [t('sample'), () => importSeason(host, sampleSeason())],
      current && [
        html`${t('delete')} <small>${current.settings.title}</small>`,
        () => confirmDelete(host, current.settings.title, () => seasons.remove(key!), renderStatus(host)),
      ],
      ...unreadable,
    ];
  };
  openMenu(host, t('seasons'), items, () => renderStatus(host));
}
