// A card as a form of boxes: what each shows of the season, and what typing in some of them would change.
import { Refusal } from '../refusal.ts';
import { addPlayers, markPlayer } from '../season/edits/players.ts';
import { live, removeRecords } from '../season/edits/put.ts';
import { sameJson } from '../season/edits/revise.ts';
import { cleanName, findPerson, personById } from '../season/people.ts';
import type { EditContext, Season } from '../season/types.ts';
import { cardOf, MOST_LINES } from './cards.ts';
import { checkedFeat, checkedLine, enterCard, requireScoreFits, type NewLine } from './edits/results.ts';
import { lineId } from './fixture-list.ts';
import { totalOfLines } from './lines.ts';
import { leagueRefusal } from './refusal.ts';
import { fixtureResult, type LineResult } from './results.ts';
import { isStandIn, teamName } from './teams.ts';
import { playerMeant, readFeats, readScore } from './typed-card.ts';
import type { End, Fixture, LineRule } from './types.ts';
import { describeFeat, scoreText } from './wording.ts';

/** Text by the name of its box: `total`, `feats`, or a line's, which starts with its number. */
export type Boxes = Readonly<Record<string, string>>;

export const ENDS = [0, 1] as const;
export const nameBox = (line: number, end: End, seat: number): string => `${line}.${end}.${seat}`;
export const legsBox = (line: number, end: End): string => `${line}.${end}.legs`;

/** `NaN` for a box that is no line's. */
export const lineOfBox = (box: string): number => parseInt(box);

export interface FormLine {
  line: number;
  rule?: LineRule;
  result?: LineResult;
  /** How many names a side has room for. */
  seats: number;
}

/** With no card there is always one more line than is filled in, with room for a pair. */
export function formLines(season: Season, fixture: Fixture, typed: Boxes): FormLine[] {
  const { lines } = fixtureResult(season, fixture);
  const card = cardOf(season, fixture);
  const typedIn = Object.keys(typed).map((box) => (typed[box] && lineOfBox(box)) || 0);
  const filled = Math.max(0, ...lines.map(({ line }) => line), ...typedIn);
  const length = card ? Math.max(card.lines.length, filled) : Math.min(filled + 1, MOST_LINES);
  return Array.from({ length }, (_, index) => {
    const [rule, result] = [card?.lines[index], lines.find(({ line }) => line === index + 1)];
    const named = result?.sides.map((side) => side.length) ?? [];
    return { line: index + 1, rule, result, seats: Math.max(rule?.players ?? 2, ...named) };
  });
}

/** What the season says. A total that the lines make is left empty, as it follows them. */
export function storedBoxes(season: Season, fixture: Fixture): Boxes {
  const { lines, feats } = fixtureResult(season, fixture);
  const written = live(season.scores).find(({ id }) => id === fixture.id)?.score;
  const boxes: Record<string, string> = {
    total: written && !(lines.length && sameJson(written, totalOfLines(lines))) ? scoreText(written) : '',
    feats: feats.map((feat) => describeFeat(season, feat)).join(', '),
  };
  for (const { line, sides, legs } of lines)
    for (const end of ENDS) {
      sides[end].forEach((id, seat) => (boxes[nameBox(line, end, seat)] = personById(season, id)!.name));
      if (legs) boxes[legsBox(line, end)] = String(legs[end]);
    }
  return boxes;
}

export interface Reading {
  /** With all that could be read. Keep it only if there are no faults. */
  season: Season;
  /** By box. */
  faults: Map<string, Refusal>;
  /** The whole name that each box of a name stands for. */
  names: Map<string, string>;
  /** By box: names that nobody had. They join the team at that end, but for stand-ins. */
  newcomers: Map<string, { name: string; end: End }>;
}

class Reader {
  readonly reading: Reading;
  readonly #before: Season;
  readonly #fixture: Fixture;
  readonly #typed: Boxes;
  readonly #boxes: Boxes;
  readonly #context: EditContext;

  constructor(season: Season, fixture: Fixture, typed: Boxes, context: EditContext) {
    this.reading = { season, faults: new Map(), names: new Map(), newcomers: new Map() };
    this.#before = season;
    this.#fixture = fixture;
    this.#typed = typed;
    this.#boxes = { ...storedBoxes(season, fixture), ...typed };
    this.#context = context;
  }

  /** Notes a refusal against the box. */
  attempt<Value>(box: string | ((refusal: Refusal) => string), read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.reading.faults.set(typeof box === 'string' ? box : box(error), error);
      return undefined;
    }
  }

  text(box: string): string {
    return cleanName(this.#boxes[box] ?? '');
  }

  #player(box: string, end: End): string {
    const [typed, fixture] = [this.text(box), this.#fixture];
    const known = playerMeant(this.#before, fixture, typed, end);
    if (!known && !findPerson(this.reading.season, typed)) {
      const nobody = isStandIn(typed);
      const team = nobody ? undefined : teamName(this.#before, end ? fixture.away : fixture.home);
      const added = addPlayers(this.reading.season, [{ name: typed, team }], this.#context);
      this.reading.season = markPlayer(added, findPerson(added, typed)!.id, { nobody }, this.#context);
      this.reading.newcomers.set(box, { name: typed, end });
    }
    const { id, name } = known ?? findPerson(this.reading.season, typed)!;
    this.reading.names.set(box, name);
    return id;
  }

  #side({ line, seats, result }: FormLine, end: End): string[] {
    return Array.from({ length: seats }, (_, seat) => {
      const box = nameBox(line, end, seat);
      if (!(box in this.#typed)) return result?.sides[end][seat];
      return this.text(box) && this.attempt(box, () => this.#player(box, end));
    }).filter((id): id is string => !!id);
  }

  #legs(line: number, wereWritten: boolean): NewLine['legs'] {
    const boxes = ENDS.map((end) => legsBox(line, end));
    // Legs that came from the scorer are not written down by a change of name.
    if (!wereWritten && !boxes.some((box) => box in this.#typed)) return undefined;
    const texts = boxes.map((box) => this.text(box));
    if (!texts.some(Boolean)) return undefined;
    const odd = texts.findIndex((text) => !/^\d+$/.test(text));
    if (odd < 0) return [Number(texts[0]), Number(texts[1])];
    this.reading.faults.set(boxes[odd], leagueRefusal('legsMissing', { line }));
    return undefined;
  }

  line(form: FormLine): NewLine | undefined {
    const { line, rule } = form;
    const written = live(this.#before.cardLines).find(({ id }) => id === lineId(this.#fixture.id, line));
    const { game, worth, per } = written ?? {};
    const keepsOwnGame = game && !(rule && sameJson(rule.game, game) && form.seats === rule.players);
    const draft: NewLine = {
      fixture: this.#fixture.id,
      line,
      sides: [this.#side(form, 0), this.#side(form, 1)],
      legs: this.#legs(line, !!written?.legs),
      ...(keepsOwnGame && { game, worth, per }),
    };
    const boxAtFault = ({ code, values }: Refusal): string =>
      (code === 'playerTwice' &&
        [...this.reading.names].findLast(
          ([box, name]) => lineOfBox(box) === line && name === values.name,
        )?.[0]) ||
      legsBox(line, 1);
    return this.attempt(boxAtFault, () => checkedLine(this.reading.season, draft)) && draft;
  }

  feats(): Parameters<typeof checkedFeat>[1][] {
    const { season, names } = this.reading;
    return readFeats(this.text('feats')).map(({ name, ...feat }) => {
      const person = playerMeant(season, this.#fixture, name);
      if (!person) throw leagueRefusal('noSuchPlayer', { value: name });
      const read = { ...feat, fixture: this.#fixture.id, player: person.id };
      const text = describeFeat(season, checkedFeat(season, read));
      names.set('feats', names.has('feats') ? `${names.get('feats')}, ${text}` : text);
      return read;
    });
  }
}

const isBlank = ({ sides, legs }: NewLine): boolean => !legs && !sides.flat().length;

/** `typed` holds only the boxes that were typed in. The rest of the card stays as it is. */
export function readCardForm(season: Season, fixture: Fixture, typed: Boxes, context: EditContext): Reading {
  const reader = new Reader(season, fixture, typed, context);
  const { reading } = reader;
  const typedIn = new Set(Object.keys(typed).map(lineOfBox));
  const lines = formLines(season, fixture, typed)
    .filter(({ line }) => typedIn.has(line))
    .flatMap((line) => reader.line(line) ?? []);
  const feats = 'feats' in typed ? reader.attempt('feats', () => reader.feats()) : undefined;
  const score = reader.attempt('total', () => {
    const total = 'total' in typed && reader.text('total') ? readScore(reader.text('total')) : undefined;
    if (total) requireScoreFits(season, fixture, total);
    return total;
  });

  const stored = new Set(live(season.cardLines).map(({ id }) => id));
  const emptied = lines
    .filter(isBlank)
    .map(({ line }) => lineId(fixture.id, line))
    .filter((id) => stored.has(id));
  const losesTotal = !reader.text('total') && ('total' in typed || emptied.length > 0);
  const cleared = removeRecords(
    removeRecords(reading.season, 'cardLines', emptied, context),
    'scores',
    losesTotal ? [fixture.id] : [],
    context,
  );
  const entry = { score, lines: lines.filter((line) => !isBlank(line)), feats, replacesFeats: !!feats };
  reader.attempt(
    ({ values }) => (values.line ? legsBox(Number(values.line), 1) : 'total'),
    () => (reading.season = enterCard(cleared, fixture.id, entry, context)),
  );
  return reading;
}
