// Which game is played, and with what options, as it is stored. x01 came first, so it alone has no `game`.
import * as v from 'valibot';
import type { Format } from './x01/format.ts';

export const MOST_SIDES = 8;

export const CRICKET_SCORINGS = ['standard', 'cutThroat', 'noScore'] as const;

export const x01FormatSchema = v.object({
  start: v.pipe(v.number(), v.safeInteger(), v.minValue(2)),
  in: v.picklist(['straight', 'double']),
  out: v.picklist(['straight', 'double', 'master']),
});
export const cricketFormatSchema = v.object({
  game: v.literal('cricket'),
  scoring: v.picklist(CRICKET_SCORINGS),
});
export const clockFormatSchema = v.object({ game: v.literal('clock'), doubles: v.boolean() });
export const bobs27FormatSchema = v.object({ game: v.literal('bobs27') });
export const ladderFormatSchema = v.object({
  game: v.literal('121'),
  attempts: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

export type CricketFormat = v.InferOutput<typeof cricketFormatSchema>;
export type ClockFormat = v.InferOutput<typeof clockFormatSchema>;
export type Bobs27Format = v.InferOutput<typeof bobs27FormatSchema>;
/** 121, where the target climbs and falls. */
export type LadderFormat = v.InferOutput<typeof ladderFormatSchema>;
export type PracticeFormat = ClockFormat | Bobs27Format | LadderFormat;
export type GameFormat = Format | CricketFormat | PracticeFormat;

export const gameFormatSchema: v.GenericSchema<unknown, GameFormat> = v.union([
  cricketFormatSchema,
  x01FormatSchema,
  clockFormatSchema,
  bobs27FormatSchema,
  ladderFormatSchema,
]);

export const STANDARD_CRICKET: CricketFormat = { game: 'cricket', scoring: 'standard' };

export type GameName = 'x01' | (CricketFormat | PracticeFormat)['game'];

export const isX01 = (format: GameFormat): format is Format => 'start' in format;

export const gameNameOf = (format: GameFormat): GameName => (isX01(format) ? 'x01' : format.game);

export const isCricket = (format: GameFormat): format is CricketFormat => gameNameOf(format) === 'cricket';

export const isPractice = (format: GameFormat): format is PracticeFormat =>
  !isX01(format) && !isCricket(format);

/** Equal for the same game with the same options. */
export function formatKey(format: GameFormat): string {
  if (isX01(format)) return `${format.start} ${format.in} ${format.out}`;
  if (format.game === 'cricket') return `cricket ${format.scoring}`;
  if (format.game === 'clock') return format.doubles ? 'clock doubles' : 'clock';
  return format.game === '121' ? `121 ${format.attempts}` : format.game;
}
