import type { FixtureResult } from '../../core/league/results.ts';
import { teamName } from '../../core/league/teams.ts';
import { describeFeat, describeRuling, gameName, scoreText } from '../../core/league/wording.ts';
import type { Season } from '../../core/season/types.ts';
import { printTable } from '../table.ts';
import { print, warn } from '../terminal.ts';
import { describeDisagreement, describeResult, sidesOf } from './describe.ts';

export function printCard(season: Season, shown: FixtureResult): void {
  print(`${describeResult(season, shown)}, ${shown.date ?? 'no date yet'}, ${shown.status}`, 'bold');
  if (shown.lines.length)
    printTable(
      [
        { heading: 'Line', cell: ({ line }) => line, align: 'right' },
        { heading: 'Game', cell: ({ game }) => game && gameName(game), optional: true },
        { heading: teamName(season, shown.fixture.home), cell: (line) => sidesOf(season, line)[0] },
        { heading: 'Legs', cell: ({ legs }) => legs && scoreText(legs) },
        { heading: teamName(season, shown.fixture.away), cell: (line) => sidesOf(season, line)[1] },
        { heading: 'Points', cell: ({ score }) => score && scoreText(score) },
      ],
      shown.lines,
    );
  if (shown.feats.length) print(`Feats: ${shown.feats.map((feat) => describeFeat(season, feat)).join(', ')}`);
  for (const ruling of shown.rulings) print(`* ${describeRuling(season, ruling)}.`);
  if (shown.disagreement) warn(describeDisagreement(shown.disagreement));
}
