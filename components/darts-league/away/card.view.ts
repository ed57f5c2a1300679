// The card that a link brings, as it would stand in the book.
import { html, type TemplateResult } from 'lit';
import { isX01 } from '../../../core/darts/game-format.ts';
import type { Differences } from '../../../core/league/links/differences.ts';
import type { FixtureResult, LineResult } from '../../../core/league/results.ts';
import { teamName } from '../../../core/league/teams.ts';
import type { Feat } from '../../../core/league/types.ts';
import { personById, sideName } from '../../../core/season/people.ts';
import { formatName } from '../../../core/season/statistics/notation.ts';
import type { Season } from '../../../core/season/types.ts';
import { messages } from '../messages/index.ts';
import { fixtureWords, scoreWords } from '../words.ts';
import { awayMessages } from './messages/index.ts';

export const resultWords = (locale: string, season: Season, { fixture, score }: FixtureResult): string =>
  score
    ? `${teamName(season, fixture.home)} ${scoreWords(locale, score)} ${teamName(season, fixture.away)}`
    : fixtureWords(locale, season, fixture);

export function featWords(locale: string, season: Season, { player, kind, value, count = 1 }: Feat): string {
  const what = kind === 'maximum' ? '180' : awayMessages(locale)(kind, { value });
  return `${personById(season, player)!.name} ${what}${count > 1 ? ` ×${count}` : ''}`;
}

function cellsOf(locale: string, season: Season, { sides, legs, forfeitedBy }: LineResult): string[] {
  const [home, away] = sides.map((players, end) =>
    forfeitedBy === end ? awayMessages(locale)('forfeited') : sideName(season, { players }),
  );
  return [home, legs ? scoreWords(locale, legs) : '–', away];
}

export function differenceWords(locale: string, book: Season, { score, lines, feats }: Differences): string {
  const t = awayMessages(locale);
  const facts = [
    ...(score ? [scoreWords(locale, score)] : []),
    ...lines.map((line) => `${t('line')} ${line.line}, ${cellsOf(locale, book, line).join(' ')}`),
    ...feats.map((feat) =>
      feat.removed ? t('struckOut', { feat: featWords(locale, book, feat) }) : featWords(locale, book, feat),
    ),
  ];
  return t('differs', { facts: facts.join(' · ') });
}

export function sentCardView(
  locale: string,
  season: Season,
  { fixture, lines, feats }: FixtureResult,
): TemplateResult {
  const t = awayMessages(locale);
  const lineView = (line: LineResult): TemplateResult => {
    const [home, legs, away] = cellsOf(locale, season, line);
    return html`<tr>
      <td>
        ${line.line}
        <small
          >${line.game && (isX01(line.game) ? formatName(line.game) : messages(locale)('cricket'))}</small
        >
      </td>
      <td class=${line.winner === 0 ? 'won' : ''}>${home}</td>
      <td>${legs}</td>
      <td class=${line.winner === 1 ? 'won' : ''}>${away}</td>
    </tr>`;
  };
  return html`<table class="sent-card">
      <tr>
        <th>${t('line')}</th>
        <th>${teamName(season, fixture.home)}</th>
        <th>${t('legs')}</th>
        <th>${teamName(season, fixture.away)}</th>
      </tr>
      ${lines.map(lineView)}
    </table>
    <p>${feats.map((feat) => featWords(locale, season, feat)).join(' · ')}</p>`;
}
