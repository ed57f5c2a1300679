import { cardsOf, READY_CARDS } from '../../core/league/cards.ts';
import { changeRules, putCard, removeCard } from '../../core/league/edits/rules.ts';
import { rulesOfLeague } from '../../core/league/rules.ts';
import { readLineRules } from '../../core/league/typed-rules.ts';
import { changeSeason } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED, SEVERAL } from '../command.ts';
import { DataError } from '../errors.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { describeCard } from '../league/describe.ts';
import { findCard } from '../league/find.ts';
import { openSeason } from '../season-file.ts';
import { print } from '../terminal.ts';

const add = command({
  usage: ['add <name> <lines..>', 'set'],
  summary: "Write a card of the league's own, or write it anew",
  examples: [
    ['card add Ours "5 singles 501, best of 3" "2 pairs 601, worth 2"', 'Seven lines'],
    ['card add Legs "4 singles 301, double in, all 2, worth 1 a leg"', 'Every leg counts'],
    ['card add Mixed "4 singles cricket" "4 a side 1001, if level"', 'With a decider'],
  ],
  options: (parser) =>
    parser.positional('name', REQUIRED).positional('lines', SEVERAL).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const written = putCard(before, args.name, args.lines.flatMap(readLineRules), context);
      const card = findCard(written, args.name);
      const chosen = rulesOfLeague(before).card;
      const use =
        chosen && chosen !== card.id
          ? `To play it: dartmgr rules --card "${card.name}"`
          : "It is the league's card.";
      return {
        season: chosen ? written : changeRules(written, { card: card.id }, context),
        summary: `Wrote the card ${card.name}.`,
        details: [...describeCard(card), use],
        ifUnchanged: `Nothing to change in the card ${card.name}.`,
      };
    }),
});

const remove = command({
  usage: 'remove <name>',
  summary: "Remove a card of the league's own that is not in use",
  examples: [['card remove Ours', 'Results entered on it stand']],
  options: (parser) => parser.positional('name', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const card = findCard(before, args.name);
      if (READY_CARDS.includes(card))
        throw new DataError(
          `${card.name} is ready made, and always there. To stop playing it: dartmgr rules --card none`,
        );
      return { season: removeCard(before, card.id, context), summary: `Removed the card ${card.name}.` };
    }),
});

const list = command({
  usage: 'list',
  summary: "List the ready cards and the league's own",
  examples: [['card list', 'Each with its lines']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    if (args.json)
      return writeJson(
        cardsOf(season).map(({ id, name, lines }) => ({ id, name, lines })),
        args,
        path,
      );
    for (const card of cardsOf(season)) {
      print(
        `${card.name}${READY_CARDS.includes(card) ? ` (${card.id})` : ''}${card.id === rulesOfLeague(season).card ? ": the league's" : ''}`,
        'bold',
      );
      for (const line of describeCard(card)) print(`  ${line}`);
    }
  },
});

export const card = group('card', 'Write and list the cards that fixtures are played on', [
  add,
  remove,
  list,
]);
