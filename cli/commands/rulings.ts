import { removeRuling } from '../../core/league/edits/rulings.ts';
import { liveRulings } from '../../core/league/fixture-list.ts';
import { describeRuling } from '../../core/league/wording.ts';
import { changeSeason } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED } from '../command.ts';
import { DataError } from '../errors.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';

const list = command({
  usage: 'list',
  summary: 'List the rulings, which "fixtures" and "team" make',
  examples: [['rulings list', 'Each with its number']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    const rows = liveRulings(season).map((ruling, index) => ({
      number: index + 1,
      kind: ruling.kind,
      text: describeRuling(season, ruling),
    }));
    if (args.json) return writeJson(rows, args, path);
    if (!rows.length) return tell('There are no rulings.');
    printTable(
      [
        { heading: 'No.', cell: (row) => row.number, align: 'right' },
        { heading: 'Ruling', cell: (row) => row.text },
      ],
      rows,
    );
  },
});

const remove = command({
  usage: 'remove <number>',
  summary: 'Take a ruling back, however long ago it was made',
  examples: [['rulings remove 2', 'The second that "rulings list" shows']],
  options: (parser) => parser.positional('number', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const ruling = liveRulings(before)[Number(args.number) - 1];
      if (!ruling)
        throw new DataError(`There is no ruling ${args.number}. "dartmgr rulings list" shows their numbers.`);
      return {
        season: removeRuling(before, ruling.id, context),
        summary: `Took back the ruling "${describeRuling(before, ruling)}".`,
      };
    }),
});

export const rulings = group('rulings', "List the secretary's rulings, or take one back", [list, remove]);
