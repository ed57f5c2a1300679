import type { Slot } from '../types.ts';

/** A layout as its file has it: perhaps unnamed, and not yet checked. */
export interface FoundLayout {
  name?: string;
  slots: Slot[];
}

export interface LayoutFormat {
  /** What its own program writes. */
  encoding: 'UTF-8' | 'Windows-1252';
  /** Tells a file of this format by its text. */
  signature: RegExp;
  /** Null if the file is damaged. It may stop at one tile over the limit, which is enough for a refusal. */
  read(text: string): FoundLayout[] | null;
}
