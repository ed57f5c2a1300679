import { anyGame } from '../../core/darts/kinds.ts';
import { currentLeg, type MatchLeg } from '../../core/darts/match.ts';
import { restoreLegs } from '../../core/season/edits/games.ts';
import { isRecordedTwice, recordMatch } from '../../core/season/record-match.ts';
import type { Edit, SeasonStore } from '../season/index.ts';
import type { DartsMatch } from './games.ts';
import type { RecordEvent } from './session-events.ts';

/** Keeps a season in step with the legs of its matches. */
export class Recorder {
  readonly #seasons: SeasonStore;
  readonly #tell: (event: RecordEvent) => void;
  /** As it stood when this tab last settled a leg. */
  #lastEnded?: DartsMatch;
  #isRecordedTwice = false;

  constructor(seasons: SeasonStore, tell: (event: RecordEvent) => void) {
    this.#seasons = seasons;
    this.#tell = tell;
    // Another tab's ending of the same leg may arrive at any time.
    seasons.subscribe(() => this.#checkRecordedTwice());
  }

  /** Adds the settled legs that the season lacks, and takes out those that were reopened. */
  record(match: DartsMatch): void {
    this.#edit(match, (season, context) => recordMatch(anyGame, season, match, context));
  }

  /** The same, for a match whose leg has just been settled here. */
  recordEnding(match: DartsMatch): void {
    this.#lastEnded = match;
    this.record(match);
    this.#checkRecordedTwice();
  }

  /** Gives reopened legs their earlier results back. */
  restore(match: DartsMatch, legs: MatchLeg[]): void {
    const ids = legs.map(({ id }) => id!);
    this.#edit(match, (season, context) => restoreLegs(season, ids, context));
  }

  #edit({ season }: DartsMatch, edit: Edit): void {
    this.#seasons.edit(edit, season).catch(() => this.#tell({ type: 'notRecorded' }));
  }

  #checkRecordedTwice(): void {
    const match = this.#lastEnded;
    const season = match && this.#seasons.get(match.season);
    const isSo = !!season && isRecordedTwice(season, currentLeg(match).id!);
    if (isSo === this.#isRecordedTwice) return;
    this.#isRecordedTwice = isSo;
    this.#tell({ type: 'recordedTwice', isSo });
  }
}
