import { groupBy } from '../../core/group-by.ts';
import { whatStandsOf } from '../../core/live/take-back.ts';
import { counted } from '../../core/report/content/wording.ts';
import { editContext } from '../../core/season/context.ts';
import type { Difference } from '../../core/season/difference.ts';
import { rulesOf } from '../../core/season/lists.ts';
import { isSameName } from '../../core/season/people.ts';
import { takeBack } from '../../core/season/undo.ts';
import { changeSeason } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED } from '../command.ts';
import { DataError } from '../errors.ts';
import { readDeliveries, type Delivery } from '../live/deliveries.ts';
import { findSeason, openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { print, safe } from '../terminal.ts';

/** Each device's deliveries, oldest first. */
const byDevice = (path: string): Delivery[][] => [
  ...groupBy(readDeliveries(path), ({ device }) => device.id).values(),
];

const differencesOf = (deliveries: Delivery[]): Difference[] =>
  deliveries.map(({ difference }) => difference);

function describe({ settings, lists }: Difference): string {
  const parts = Object.entries(lists).flatMap(([list, { added, revised }]) => {
    const noun = safe(rulesOf(list).noun);
    return [
      added.length && `${counted(added.length, noun)} added`,
      revised.length && `${counted(revised.length, noun)} changed`,
    ];
  });
  return [...parts, settings && 'the settings'].filter(Boolean).join(', ');
}

function deliveriesOf(path: string, wanted: string): Delivery[] {
  const found = byDevice(path).filter(
    (own) => own[0].device.id === wanted || isSameName(own.at(-1)!.device.name, wanted),
  );
  if (found.length === 1) return found[0];
  const cause = found.length
    ? `Several devices are called "${wanted}"`
    : `No device called "${wanted}" has sent anything`;
  throw new DataError(`${cause}. "dartmgr device list" gives their ids.`);
}

const list = command({
  usage: 'list',
  summary: 'List the devices that have sent records to "serve"',
  examples: [['device list', 'See what each has sent']],
  run(args) {
    const { path, season } = openSeason(args);
    const devices = byDevice(path);
    if (!devices.length) return print('No device has sent anything.');
    printTable<Delivery[]>(
      [
        { heading: 'Id', cell: ([{ device }]) => device.id },
        { heading: 'Name', cell: (own) => own.at(-1)!.device.name },
        {
          heading: 'Last heard',
          cell: (own) => editContext(new Date(own.at(-1)!.at), Math.random).now.replace('T', ' '),
        },
        {
          heading: 'Can be taken back',
          cell: (own) => describe(whatStandsOf(season, differencesOf(own))) || 'nothing',
        },
      ],
      devices,
    );
  },
});

const takeBackCommand = command({
  usage: 'take-back <device>',
  summary: 'Take back all that one device has sent',
  examples: [['device take-back "Board 3"', 'Remove its legs, and restore what it changed or removed']],
  options: (parser) => parser.positional('device', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run(args) {
    const path = findSeason(args);
    return changeSeason({ ...args, season: path }, (season, context) => {
      const deliveries = deliveriesOf(path, args.device);
      const name = safe(deliveries.at(-1)!.device.name);
      const difference = whatStandsOf(season, differencesOf(deliveries));
      return {
        season: takeBack(season, difference, context, { force: true }),
        summary: `Took back what ${name} sent: ${describe(difference)}.`,
        ifUnchanged: `Nothing that ${name} sent still stands as it was sent.`,
        details: ['It can still send more. To shut it out, start "dartmgr serve" with --new-keys.'],
      };
    });
  },
});

export const device = group('device', 'See and take back what tablets have sent', [list, takeBackCommand]);
