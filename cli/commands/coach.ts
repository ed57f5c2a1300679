import { isThrow, type Dart } from '../../core/darts/board.ts';
import { HIGHEST_AVERAGE, LOWEST_AVERAGE } from '../../core/darts/coach/average.ts';
import { checkoutCard, type Card } from '../../core/darts/coach/card.ts';
import { coachCard } from '../../core/report/content/coach-card.ts';
import { sampleNotice } from '../../core/report/content/scope.ts';
import { decimal, joinWithDots, fileStem } from '../../core/report/content/wording.ts';
import { drawCoachCard } from '../../core/report/pdf/coach-card.ts';
import { sum } from '../../core/sum.ts';
import { command, REQUIRED, valueOption } from '../command.ts';
import { UsageError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { refuseSharedOutput } from '../output.ts';
import { ASSUMPTION, playerSpread } from '../player-spread.ts';
import { PRINT_OPTIONS } from '../printing/options.ts';
import { openSeason } from '../season-file.ts';
import { print, safe } from '../terminal.ts';

function readAverage(text: string): number {
  const average = Number(String(text).replace(',', '.'));
  if (average >= LOWEST_AVERAGE && average <= HIGHEST_AVERAGE) return average;
  throw new UsageError(
    `--average takes a three-dart average from ${LOWEST_AVERAGE} to ${HIGHEST_AVERAGE}, not "${text}".`,
  );
}

function readRings(text: string): number[] {
  const rings = /^\d+(,\d+){3}$/.test(text) ? text.split(',').map(Number) : [];
  if (sum(rings) === 50) return rings;
  throw new UsageError(
    `--bull takes four counts that add up to 50, such as 2,7,40,1, not "${text}": inner bull, outer bull, inner singles, and trebles or further out.`,
  );
}

function readDouble(text: string): Dart {
  const dart = `D${String(text).toUpperCase().replace(/^D/, '').replace('BULL', 'B')}`;
  if (isThrow(dart)) return dart as Dart;
  throw new UsageError(`--double takes a number from 1 to 20, or bull, not "${text}".`);
}

const whereIs = (xMm: number, yMm: number): string =>
  `${decimal(Math.abs(xMm), 0)} mm ${xMm < 0 ? 'left' : 'right'} of the bull and ${decimal(Math.abs(yMm), 0)} mm ${yMm < 0 ? 'below' : 'above'} it`;

const COLUMNS = 3;

function printRoutes(routes: Card['routes']): void {
  const cells = routes
    .toReversed()
    .map(
      ({ score, darts, differs }) =>
        `${String(score).padStart(3)}${differs ? '*' : ' '} ${darts.join(' ').padEnd(18)}`,
    );
  const height = Math.ceil(cells.length / COLUMNS);
  for (let line = 0; line < height; line++)
    print(
      cells
        .filter((_, index) => index % height === line)
        .join('')
        .trimEnd(),
    );
  print('\n* not the usual first dart    s7: the inner single    D16+: outside the double', 'dim');
}

export const coach = command({
  usage: 'coach <name>',
  summary: "Show a player's own checkout card and best aim",
  examples: [
    ['coach Ann --pdf', 'Her card and heat map, to print'],
    ['coach Zed --average 40 --double 16', 'For a newcomer who likes double 16'],
  ],
  options: (parser) =>
    parser
      .positional('name', REQUIRED)
      .options({
        pdf: { type: 'string', describe: 'Write a PDF, to this file if one is named' },
        ...JSON_OPTIONS,
        average: valueOption('Go by this three-dart average, not by the season', readAverage),
        bull: valueOption(
          'Go by 50 darts at the bull: inner bull,outer bull,inner singles,the rest',
          readRings,
        ),
        double: valueOption('Their favourite double: 1 to 20, or bull', readDouble),
        ...PRINT_OPTIONS,
      })
      .conflicts('average', 'bull'),
  async run(args) {
    refuseSharedOutput({ json: args.json === '-', pdf: args.pdf === '-' });
    const { path: seasonPath, season } = openSeason(args);
    const person = findPlayer(season, args.name);
    const told = args.average || args.bull ? { average: args.average, rings: args.bull } : undefined;
    const wayOut = 'Give a rough average with --average 40, or 50 darts at the bull with --bull.';
    const { sigma, low, high, basis } = playerSpread(season, person, wayOut, told);
    const { heat, ...card } = checkoutCard(sigma, season.settings.format, args.double);
    const facts = {
      name: person.name,
      sigmaMm: sigma,
      sigmaRangeMm: [low, high] as [number, number],
      basis,
      assumption: ASSUMPTION,
      ...card,
    };

    if (args.json) await writeJson(facts, args, seasonPath);
    if (args.pdf !== undefined) {
      const { writePdf } = await import('../printing/pdf.ts');
      const destination = { named: args.pdf, suffix: `${fileStem('coach', person.name)}.pdf`, seasonPath };
      const content = coachCard({
        ...facts,
        heat,
        season: joinWithDots(season.settings.title, sampleNotice(season.settings)),
      });
      await writePdf(destination, args, (pages) => drawCoachCard(pages, content));
    } else if (!args.json) {
      const { target, xMm, yMm, expected } = card.bestAim;
      print(safe(person.name), 'bold');
      print(
        `Spread: ${decimal(sigma, 0)} mm, likely ${decimal(low, 0)} to ${decimal(high, 0)}, from ${basis}.`,
      );
      print(`To score: ${target}, ${whereIs(xMm, yMm)}, for ${decimal(expected, 1)} points a dart.`);
      print(
        `That and these checkouts save ${decimal(card.dartsSaved, 1)} darts a leg against the usual chart.`,
      );
      print(`${ASSUMPTION}\n`);
      printRoutes(card.routes);
    }
  },
});
