import { featsOfNight, nightCard, type NightCard, type NightLine } from '../../../core/league/night/card.ts';
import { confirmCard, setLineUps } from '../../../core/league/night/edits.ts';
import type { PlayerFeat } from '../../../core/league/players/types.ts';
import type { Both, End } from '../../../core/league/types.ts';
import type { Season } from '../../../core/season/types.ts';
import type { Edit, SeasonStore } from '../../season/index.ts';
import type { Store, StoredValue } from '../../shared/storage/store.ts';
import { nightKind, type StoredNight } from './stored.ts';

interface Needs {
  store: Store;
  seasons: SeasonStore;
  onChange(): void;
}

export const named = (side: readonly string[]): string[] => side.filter(Boolean);

export const hasBothSides = ({ sides }: NightLine): boolean => sides.every((side) => named(side).length);

/** The card on this tablet: the season's, with the orders and the confirmation that are only half given. */
export class Sheet {
  readonly #needs: Needs;
  #stored?: StoredValue<StoredNight, StoredNight | null>;
  /** Read once, so that each tab keeps to its own fixture. */
  #night?: StoredNight;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async load(gameKey: string): Promise<void> {
    const stored = (this.#stored = this.#needs.store.value(`night/${gameKey}`, nightKind));
    await stored.load();
    this.#night = stored.get();
  }

  get season(): Season {
    return this.#needs.seasons.current!;
  }

  /** `undefined` unless a fixture of the open season is on show. */
  get card(): NightCard | undefined {
    const night = this.#night;
    const { seasons } = this.#needs;
    const card =
      night?.isOpen &&
      seasons.current &&
      seasons.isCurrent(night.season) &&
      nightCard(this.season, night.fixture);
    if (!card) return undefined;
    const withOrder = (line: NightLine): NightLine =>
      line.legs ? line : { ...line, sides: night.orders[line.line] ?? line.sides };
    return { ...card, lines: card.lines.map(withOrder) };
  }

  get feats(): PlayerFeat[] {
    return featsOfNight(this.season, this.card!.fixture);
  }

  /** The team whose captain has confirmed the card as it now reads, while the other has not. */
  get agreedBy(): End | undefined {
    const { agreed } = this.#night!;
    return agreed && agreed.card === this.#reading ? agreed.end : undefined;
  }

  open(fixture: string): void {
    const { seasons } = this.#needs;
    const night = this.#night;
    if (night?.fixture !== fixture || !seasons.isCurrent(night.season))
      this.#save({ version: 1, season: seasons.key!, fixture, isOpen: true, orders: {} });
    else if (!night.isOpen) this.#save({ ...night, isOpen: true });
  }

  close(): void {
    if (this.#night?.isOpen) this.#save({ ...this.#night, isOpen: false });
  }

  setSides(line: number, sides: Both<string[]>): void {
    this.#save({ ...this.#night!, orders: { ...this.#night!.orders, [line]: sides } });
  }

  /** Puts into the season the orders of every line that now has both sides. */
  writeOrders(): void {
    const { fixture, orders } = this.#night!;
    const ready = this.card?.lines.filter((line) => orders[line.line] && !line.legs && hasBothSides(line));
    if (!ready?.length) return;
    const lineUps = ready.map(({ line, sides }) => ({
      fixture,
      line,
      sides: sides.map(named) as Both<string[]>,
    }));
    this.edit((season, context) => setLineUps(season, lineUps, context));
    const waiting = Object.entries(orders).filter(([number]) => !ready.some(({ line }) => line === +number));
    this.#save({ ...this.#night!, orders: Object.fromEntries(waiting) });
  }

  agree(end: End): void {
    const night = this.#night!;
    const isSecond = this.agreedBy === 1 - end;
    this.#save({ ...night, agreed: isSecond ? undefined : { end, card: this.#reading } });
    if (isSecond) this.edit((season, context) => confirmCard(season, night.fixture, context));
  }

  edit(edit: Edit): void {
    this.#needs.seasons.editAtOnce(edit);
  }

  get #reading(): string {
    return JSON.stringify([
      this.card!.lines.map(({ legs, score }) => [legs, score]),
      this.feats.map(({ id, kind, value, count }) => [id, kind, value, count]),
    ]);
  }

  #save(night: StoredNight): void {
    this.#night = night;
    void this.#stored?.change(night);
    this.#needs.onChange();
  }
}
