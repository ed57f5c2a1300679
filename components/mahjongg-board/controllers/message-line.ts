/** The answer to the player's last act: shown under the board, and said to a screen reader. */
export class MessageLine {
  text = '';
  /** Only to a screen reader. */
  readonly announce: (text: string) => void;

  constructor({ announce }: { announce(text: string): void }) {
    this.announce = announce;
  }

  say(text: string): void {
    this.announce((this.text = text));
  }

  clear(): void {
    this.text = '';
  }
}
