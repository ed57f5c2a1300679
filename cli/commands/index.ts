import type { Command } from '../command.ts';
import { check } from './check.ts';
import { coach } from './coach.ts';
import { exportCommand } from './export.ts';
import { game } from './game.ts';
import { handicap } from './handicap.ts';
import { importCommand } from './import.ts';
import { init } from './init.ts';
import { merge } from './merge.ts';
import { newsletter } from './newsletter.ts';
import { player } from './player.ts';
import { report } from './report.ts';
import { sample } from './sample.ts';
import { season } from './season.ts';
import { sheet } from './sheet.ts';
import { undo } from './undo.ts';

/** In the order of `--help`. */
export const COMMANDS: Command[] = [
  init,
  sample,
  player,
  game,
  season,
  importCommand,
  exportCommand,
  merge,
  check,
  undo,
  report,
  newsletter,
  sheet,
  coach,
  handicap,
];
