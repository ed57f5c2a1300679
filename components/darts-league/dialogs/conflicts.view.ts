// What both copies of a league had changed, each without knowing of the other.
import { html } from 'lit';
import type { TieResult } from '../../../core/league/cups/types.ts';
import { fixtureById } from '../../../core/league/fixture-list.ts';
import type { CardLine, Feat, Fixture, Ruling, WrittenScore } from '../../../core/league/types.ts';
import type { MergeReport } from '../../../core/season/merge/merge.ts';
import { sideName } from '../../../core/season/people.ts';
import type { Entry, Season } from '../../../core/season/types.ts';
import { joinFacts, recordText } from '../../season/describe.ts';
import { formatDay } from '../../season/tables/tables.view.ts';
import { featWords } from '../away/card.view.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { fixtureWords, rulingWords, scoreWords } from '../words.ts';

function entryWords(locale: string, season: Season, list: string, entry: Entry): string {
  const t = messages(locale);
  const night = (id: string): string => fixtureWords(locale, season, fixtureById(season, id)!);
  switch (list) {
    case 'scores':
      return joinFacts(night(entry.id), scoreWords(locale, (entry as WrittenScore).score));
    case 'cardLines': {
      const { fixture, line, sides, legs } = entry as CardLine;
      const [home, away] = sides.map((players) => sideName(season, { players }) || '?');
      const match = t('versus', { home, away });
      return joinFacts(night(fixture), t('line', { line }), match, legs && scoreWords(locale, legs));
    }
    case 'fixtures': {
      const { id, date } = entry as Fixture;
      return joinFacts(night(id), date && formatDay(locale, date));
    }
    case 'feats':
      return joinFacts(night((entry as Feat).fixture), featWords(locale, season, entry as Feat));
    case 'rulings':
      return rulingWords(locale, season, entry as Ruling);
    case 'ties':
      return joinFacts(t('cups'), (entry as TieResult).score?.join('–') ?? t('walkover'));
    default:
      return joinFacts(
        ...Object.entries(entry).map(
          ([field, value]) => !['id', 'seq'].includes(field) && typeof value !== 'object' && String(value),
        ),
      );
  }
}

/** Opens nothing if there were none. */
export function openConflicts(desk: DeskContext, name: string, report: MergeReport): void {
  const { locale } = desk;
  const [t, season] = [messages(locale), desk.seasons.current!];
  const pairs = [
    ...report.conflicts.map(({ kept, lost }) =>
      [kept, lost].map((record) => recordText(locale, season, record)),
    ),
    ...Object.entries(report.otherLists ?? {}).flatMap(([list, { conflicts }]) =>
      conflicts.map(({ kept, lost }) =>
        [kept, lost].map((entry) =>
          joinFacts(entryWords(locale, season, list, entry), entry.removed && t('removed')),
        ),
      ),
    ),
  ];
  if (!pairs.length) return;
  desk.dialogs.open({
    title: t('conflicts'),
    render: () =>
      html`<p>${t('conflictsHint', { name })}</p>
        ${pairs.map(([kept, lost]) => html`<p class="text"><b>${t('kept', { kept })}</b><br />${t('lost', { lost })}</p>`)}`,
  });
}
