import { fixtureLink } from '../../core/league/links/fixture-link.ts';
import { command } from '../command.ts';
import { findFixture, namingFixture } from '../league/find.ts';
import { scorerOption } from '../league/scorer-option.ts';
import { openSeason } from '../season-file.ts';
import { print } from '../terminal.ts';

export const link = command({
  usage: 'link <home> <away>',
  summary: 'Give a link that opens the scorer on a fixture, with its card and rosters',
  examples: [['fixtures link "Crown A" Rose --scorer https://example.org/darts/', 'To send to a captain']],
  options: (parser) =>
    namingFixture(parser).options({
      scorer: { ...scorerOption("The address of the scorer's page"), demandOption: true },
    }),
  async run(args) {
    const { season } = openSeason(args);
    print(await fixtureLink(args.scorer, season, findFixture(season, args)));
  },
});
