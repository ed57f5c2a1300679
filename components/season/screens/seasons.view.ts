import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { STANDARD_FORMAT, type Format } from '../../../core/darts/x01/format.ts';
import { formatName } from '../../../core/season/statistics/notation.ts';
import { activePeople } from '../../../core/season/people.ts';
import { suggestedLimit } from '../../../core/season/dud.ts';
import { allLegs } from '../../../core/season/live-games.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { Refusal } from '../../../core/refusal.ts';
import { changeSettings, createSeason } from '../../../core/season/edits/settings.ts';
import type { Season } from '../../../core/season/types.ts';
import { tableMessages } from '../tables/messages/index.ts';
import { formatDay } from '../tables/tables.view.ts';
import { joinFacts } from '../describe.ts';
import { isWithin } from '../forms/ask-number.ts';
import { downloadUnreadable, pickFile } from '../../shared/files.ts';
import { formatDate } from '../../shared/translate.ts';
import { confirmDelete } from '../forms/confirm-delete.ts';
import { numberOf, openForm, type Field, type Values } from '../forms/form.ts';
import { closing, openMenu, type MenuItem } from '../forms/menu.ts';
import { seasonMessages } from '../messages/index.ts';
import { namesOf } from './players.view.ts';
import { contextNow } from '../store/clock.ts';
import type { SeasonContext } from './context.ts';
import { canShare, exportSeason, shareSeason } from '../files/export.ts';
import { importSeason, takeFile } from '../files/import.ts';

const legCount = (ui: SeasonContext, season: Season): string =>
  tableMessages(ui.locale)('legs', { count: allLegs(season).length });

const pickSeason = (ui: SeasonContext, key?: string): void => pickFile((file) => takeFile(ui, file, key));

function settingsFields(ui: SeasonContext, { title, dartLimit, format }: Season['settings']): Field[] {
  const t = seasonMessages(ui.locale);
  const rules = (['straight', 'double', 'master'] as const).map((rule) => [rule, t(rule)] as const);
  return [
    { name: 'title', label: t('title'), value: title },
    { name: 'limit', label: t('limit'), value: dartLimit, type: 'numeric' },
    { name: 'start', label: t('start'), value: format.start, type: 'numeric' },
    { name: 'in', label: t('opening'), value: format.in, options: rules.slice(0, 2) },
    { name: 'out', label: t('closing'), value: format.out, options: rules },
  ];
}

function choicesFrom(values: Values): { dartLimit: number | null; format: Format } {
  if (!isWithin(values.start, [2, 9999]))
    throw new Refusal('impossible', { field: 'start', value: values.start });
  const format = {
    start: +values.start,
    in: values.in || STANDARD_FORMAT.in,
    out: values.out || STANDARD_FORMAT.out,
  };
  return { dartLimit: numberOf(values.limit) ?? null, format: format as Format };
}

function openNewSeason(ui: SeasonContext): void {
  const t = seasonMessages(ui.locale);
  const [title, ...rest] = settingsFields(ui, {
    title: `${t('season')} ${new Date().getFullYear()}`,
    dartLimit: null,
    format: ui.seasons.current?.settings.format ?? STANDARD_FORMAT,
  });
  openForm(ui, t('newSeason'), [title, { name: 'names', label: t('names') }, ...rest], (values) => {
    const choices = { players: namesOf(values.names), ...choicesFrom(values) };
    void ui.seasons.add(createSeason(values.title, contextNow(), choices));
  });
}

function openSettings(ui: SeasonContext, season: Season): void {
  const t = seasonMessages(ui.locale);
  const limit = suggestedLimit(season);
  openForm(
    ui,
    t('settings'),
    settingsFields(ui, season.settings),
    (values) =>
      ui.seasons.editAtOnce((latest, context) =>
        changeSettings(latest, { title: values.title, ...choicesFrom(values) }, context),
      ),
    html`<small>${t('noLimit')} ${limit && t('suggested', { limit })}</small>`,
  );
}

/** Seasons of one title are numbered, and each shows what it holds. */
function openSwitch(ui: SeasonContext): void {
  const t = seasonMessages(ui.locale);
  openMenu(ui, t('switchSeason'), () =>
    [...ui.seasons.all].map(([key, season], index, all) => {
      const { title, format } = season.settings;
      const earlier = all.slice(0, index).filter(([, other]) => other.settings.title === title).length;
      const latest = allLegs(season).at(-1)?.played;
      const facts = joinFacts(
        ui.seasons.isCurrent(key) && t('isOpen'),
        formatName(format),
        legCount(ui, season),
        latest && formatDay(ui.locale, latest),
        activePeople(season)
          .slice(0, 3)
          .map(({ name }) => name)
          .join(', '),
      );
      return [
        html`${title} ${earlier ? `(${earlier + 1})` : ''} <small>${facts}</small>`,
        closing(ui, () => ui.seasons.select(key)),
      ];
    }),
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
      [t('sample'), closing(ui, () => importSeason(ui, sampleSeason()))],
      current && [
        html`${t('delete')} <small>${current.settings.title}</small>`,
        () => confirmDelete(ui, current.settings.title, () => seasons.remove(key!), renderStatus(ui)),
      ],
      ...unreadable,
    ];
  };
  openMenu(ui, t('seasons'), items, () => renderStatus(ui));
}
