import type { Command } from '../command.ts';

/** In the order of `--help`. */
const LOADERS: Record<string, () => Promise<Command>> = {
  init: async () => (await import('./init.ts')).init,
  sample: async () => (await import('./sample.ts')).sample,
  player: async () => (await import('./player.ts')).player,
  team: async () => (await import('./team.ts')).team,
  venue: async () => (await import('./venue.ts')).venue,
  division: async () => (await import('./division.ts')).division,
  rules: async () => (await import('./rules.ts')).rules,
  card: async () => (await import('./card.ts')).card,
  rulings: async () => (await import('./rulings.ts')).rulings,
  table: async () => (await import('./table.ts')).table,
  game: async () => (await import('./game.ts')).game,
  fixtures: async () => (await import('./fixtures.ts')).fixtures,
  cup: async () => (await import('./cup.ts')).cup,
  season: async () => (await import('./season.ts')).season,
  import: async () => (await import('./import.ts')).importCommand,
  export: async () => (await import('./export.ts')).exportCommand,
  merge: async () => (await import('./merge.ts')).merge,
  check: async () => (await import('./check.ts')).check,
  undo: async () => (await import('./undo.ts')).undo,
  report: async () => (await import('./report.ts')).report,
  print: async () => (await import('./print.ts')).print,
  publish: async () => (await import('./publish.ts')).publish,
  newsletter: async () => (await import('./newsletter.ts')).newsletter,
  sheet: async () => (await import('./sheet.ts')).sheet,
  serve: async () => (await import('./serve.ts')).serve,
  sync: async () => (await import('./sync.ts')).sync,
  device: async () => (await import('./device.ts')).device,
  coach: async () => (await import('./coach.ts')).coach,
  handicap: async () => (await import('./handicap.ts')).handicap,
};

/** Just the command that a call starts with. Help, completion and "did you mean" need them all. */
export function loadCommands([first]: string[]): Promise<Command[]> {
  const loaders = Object.hasOwn(LOADERS, first) ? [LOADERS[first]] : Object.values(LOADERS);
  return Promise.all(loaders.map((load) => load()));
}
