import { sigmaOfAverage } from '../../../core/darts/coach/average.ts';
import { sigmaOfMpr } from '../../../core/darts/cricket/opponent.ts';
import {
  CRICKET_SCORINGS,
  formatKey,
  isCricket,
  isPractice,
  isX01,
  STANDARD_CRICKET,
  type GameFormat,
  type PracticeFormat,
} from '../../../core/darts/game-format.ts';
import { winsOfBestOf } from '../../../core/darts/match-score.ts';
import type { Computer } from '../../../core/darts/match.ts';
import { formatText } from '../../season/describe.ts';
import { askNumber } from '../../season/forms/ask-number.ts';
import { closing, openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { SeasonContext } from '../../season/index.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { coachMessages } from '../coach/messages/index.ts';
import { messages } from '../messages/index.ts';
import type { Session } from '../session.ts';
import { START_RANGE, type Choices } from '../stored/choices.ts';
import { countAsPut } from '../views/game-name.ts';
import type { Option, OptionRow } from '../views/option-row.view.ts';
import type { Coach } from './coach.ts';
import type { Lobby } from './lobby.ts';

const PRACTICE_GAMES: PracticeFormat[] = [
  { game: 'clock', doubles: false },
  { game: 'clock', doubles: true },
  { game: 'bobs27' },
  { game: '121', attempts: 10 },
];
const COUNT_RANGE = [1, 99] as const;
const AVERAGE_RANGE = [20, 110] as const;
const USUAL_COUNTS = { bestOf: [3, 5, 7, 9], firstTo: [2, 3, 4, 5], allLegs: [2, 3, 4, 6] };

const option = (label: string | number, isChosen: boolean, pick: () => unknown): Option => ({
  label: `${label}`,
  isChosen,
  pick,
});

interface Needs {
  context: SeasonContext;
  session: Session;
  lobby: Lobby;
  coach: Coach;
}

/** The set-up screen's rows of choices. */
export class Options {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get rows(): OptionRow[] {
    const { format } = this.#needs.lobby;
    const rows = [...this.#sideCountRows, this.#gameRow, ...this.#variantRows];
    if (isPractice(format)) return rows;
    return [...rows, ...this.#lengthRows, this.#sideSizeRow, this.#computerRow, ...this.#handicapRows];
  }

  get #t(): ReturnType<typeof messages> {
    return messages(this.#needs.context.locale);
  }

  get #seasonText(): ReturnType<typeof seasonMessages> {
    return seasonMessages(this.#needs.context.locale);
  }

  #choose(change: Partial<Choices>): void {
    this.#needs.session.choose(change);
  }

  /** The usual numbers, and a last option that asks for any other, and shows it. */
  #numbers(
    title: string,
    usual: number[],
    chosen: number | undefined,
    range: readonly [number, number],
    take: (number: number) => unknown,
  ): Option[] {
    const isOther = !!chosen && !usual.includes(chosen);
    return [
      ...usual.map((number) => option(number, number === chosen, () => take(number))),
      option(isOther ? `${chosen}…` : this.#t('other'), isOther, () =>
        askNumber(this.#needs.context, title, range, take),
      ),
    ];
  }

  /** The computer's level is an average or marks a round, and the one says nothing of the other. */
  #chooseGame(game?: GameFormat, start?: number): void {
    const { lobby } = this.#needs;
    if (isCricket(lobby.format) !== isCricket(game ?? lobby.x01Format)) this.#chooseComputer();
    if (game && isPractice(game) && !lobby.names[1]) lobby.sideCount = 1;
    else if (isPractice(lobby.format) && lobby.sideCount === 1) lobby.sideCount = 2;
    this.#choose({ game, ...(start && { start }) });
  }

  #chooseComputer(computer?: Computer): void {
    const { lobby } = this.#needs;
    if (computer && !lobby.computer && lobby.sideCount === 2 && !lobby.names[1]) lobby.sideCount = 1;
    this.#choose({ computer, lineUp: computer ? 'alone' : 'singles', sideSize: lobby.sideSize });
  }

  get #gameRow(): OptionRow {
    const t = this.#t;
    const { format } = this.#needs.lobby;
    const start = isX01(format) ? format.start : undefined;
    const starts = this.#numbers(t('start'), [501, 301], start, START_RANGE, (start) =>
      this.#chooseGame(undefined, start),
    );
    const others = [
      option(this.#seasonText('cricket'), isCricket(format), () => this.#chooseGame(STANDARD_CRICKET)),
      option(t('practice'), isPractice(format), () => this.#chooseGame(PRACTICE_GAMES[0])),
    ];
    return { label: t('game'), options: starts.toSpliced(-1, 0, ...others) };
  }

  get #variantRows(): OptionRow[] {
    const t = this.#t;
    const { context, lobby } = this.#needs;
    const { format } = lobby;
    const game = (label: string, game: GameFormat): Option =>
      option(label, formatKey(game) === formatKey(format), () => this.#choose({ game }));
    if (isCricket(format))
      return [
        {
          label: t('rules'),
          options: CRICKET_SCORINGS.map((scoring) =>
            game(scoring === 'standard' ? t('standardCricket') : this.#seasonText(scoring), {
              ...format,
              scoring,
            }),
          ),
        },
      ];
    if (isPractice(format))
      return [
        {
          label: t('practice'),
          options: PRACTICE_GAMES.map((own) => game(formatText(context.locale, own), own)),
        },
      ];
    const ends = <End extends 'in' | 'out'>(end: End, ways: NonNullable<Choices[End]>[]): OptionRow => ({
      label: this.#seasonText(end === 'in' ? 'opening' : 'closing'),
      options: ways.map((way) =>
        option(this.#seasonText(way), format[end] === way, () => this.#choose({ [end]: way })),
      ),
    });
    return [ends('in', ['straight', 'double']), ends('out', ['double', 'master', 'straight'])];
  }

  get #lengthRows(): OptionRow[] {
    const t = this.#t;
    const { length, allLegs, ...wins } = this.#needs.session.choices;
    const kind = (label: string, isChosen: boolean, change: Partial<Choices>): Option =>
      option(label, isChosen, () => this.#choose({ length: undefined, allLegs: undefined, ...change }));
    const kinds = {
      label: t('length'),
      options: [
        kind(t('singleLegs'), !length && !allLegs, {}),
        kind(t('bestOf'), length === 'bestOf', { length: 'bestOf' }),
        kind(t('firstTo'), length === 'firstTo', { length: 'firstTo' }),
        kind(t('playAll'), !length && !!allLegs, { allLegs: allLegs ?? 4 }),
      ],
    };
    const counts = (
      unit: 'legs' | 'sets',
      usual: number[],
      chosen: number,
      take: (count: number) => void,
    ): OptionRow => ({
      label: t(unit),
      options: this.#numbers(t(unit), usual, chosen, COUNT_RANGE, take),
    });
    if (!length)
      return allLegs
        ? [kinds, counts('legs', USUAL_COUNTS.allLegs, allLegs, (allLegs) => this.#choose({ allLegs }))]
        : [kinds];
    const winsRow = (unit: 'legs' | 'sets', usual: number[]): OptionRow =>
      counts(unit, usual, countAsPut(length, wins[unit]), (count) => {
        const needed = length === 'bestOf' ? winsOfBestOf(count) : count;
        if (!needed) throw t('evenBestOf');
        this.#choose({ [unit]: needed });
      });
    return [
      kinds,
      winsRow('legs', USUAL_COUNTS[length]),
      winsRow('sets', [1, ...USUAL_COUNTS[length].slice(0, -1)]),
    ];
  }

  get #sideSizeRow(): OptionRow {
    const t = this.#t;
    const options = (['singles', 'pairs', 'threes', 'fours'] as const).map((name, index) =>
      option(t(name), index + 1 === this.#needs.lobby.sideSize, () => this.#choose({ sideSize: index + 1 })),
    );
    return { label: t('playAs'), options };
  }

  /** With a season, there are as many sides as are picked. */
  get #sideCountRows(): OptionRow[] {
    const { context, lobby } = this.#needs;
    if (context.seasons.current) return [];
    const label = lobby.sideSize > 1 ? this.#t('sides') : this.#seasonText('players');
    const options = this.#numbers(label, [1, 2, 3, 4], lobby.sideCount, [1, lobby.mostSides], (count) => {
      lobby.sideCount = count;
      context.requestUpdate();
    });
    return [{ label, options }];
  }

  get #computerRow(): OptionRow {
    const { context, lobby, coach } = this.#needs;
    const t = coachMessages(context.locale);
    const inCricket = isCricket(lobby.format);
    const sigmaOf = inCricket ? sigmaOfMpr : sigmaOfAverage;
    const ofLevel = (level: number): Computer => ({
      name: t('computer', { average: level }),
      sigma: sigmaOf(level),
    });
    const levels = (inCricket ? [1, 2, 3, 4, 5] : [30, 50, 70]).map((level) =>
      option(level, sigmaOf(level) === lobby.computer?.sigma, () => this.#chooseComputer(ofLevel(level))),
    );
    const askAverage = (): void =>
      askNumber(context, t('average'), AVERAGE_RANGE, (level) => this.#chooseComputer(ofLevel(level)));
    const others = (): MenuItem[] => [
      [t('computer', { average: AVERAGE_RANGE.join('–') }), closing(context, askAverage)],
      ...lobby.people
        .filter((person) => coach.knows(person))
        .map((player): MenuItem => {
          const name = t('asGoodAs', { name: player.name });
          return [
            name,
            closing(context, async () => this.#chooseComputer({ name, sigma: await coach.sigmaOf(player) })),
          ];
        }),
    ];
    const isOther = !!lobby.computer && !levels.some(({ isChosen }) => isChosen);
    const other = option(this.#t('other'), isOther, () =>
      others().length > 1 ? openMenu(context, t('opponent'), others) : askAverage(),
    );
    return {
      label: this.#seasonText('computer'),
      note: inCricket ? this.#seasonText('mpr') : t('average'),
      options: [
        option(t('none'), !lobby.computer, () => this.#chooseComputer()),
        ...levels,
        ...(inCricket ? [] : [other]),
      ],
    };
  }

  get #handicapRows(): OptionRow[] {
    const { context, lobby } = this.#needs;
    const { sides, format } = lobby;
    if (!isX01(format) || sides.length < 2) return [];
    const options = sides.map((side, index) => {
      const name = lobby.nameOf(side);
      const take = (start: number): unknown => (lobby.handicaps[index] = start);
      return option(`${name} ${side.start ?? format.start}`, !!side.start, () =>
        askNumber(context, name, START_RANGE, take),
      );
    });
    return [{ label: this.#t('handicap'), options }];
  }
}
