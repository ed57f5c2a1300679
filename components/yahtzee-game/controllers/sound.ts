import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isYahtzee } from '../../../core/yahtzee/dice.ts';
import { isOver } from '../../../core/yahtzee/game.ts';
import type { Session } from '../session.ts';

/** A pitch in hertz, when it starts and how fast it dies away, in seconds. */
type Tone = [pitch: number, start: number, fade: number];

const tune = (...pitches: number[]): Tone[] => pitches.map((pitch, index) => [pitch, index * 0.09, 0.09]);
const FANFARE = tune(523, 659, 784, 1047, 1319);

/** Each die lands, and bounces twice. */
const rattle = (places: readonly number[]): Tone[] =>
  places.flatMap((place) =>
    [0, 0.13, 0.21].map((bounce): Tone => [900 + Math.random() * 900, bounce + place * 0.035, 0.007]),
  );

function tonesOf({ game, thrown }: Session): Tone[] {
  if (thrown.length) return [...rattle(thrown), ...(isYahtzee(game.dice) ? FANFARE : [])];
  const move = game.moves.at(-1) ?? {};
  if (!('score' in move)) return [[700, 0, 0.01]];
  if (isOver(game)) return FANFARE;
  return game.turns.at(-1)!.points ? tune(659, 880) : tune(196, 147);
}

interface Needs {
  host: ReactiveControllerHost;
  session: Session;
  isOn(): boolean;
}

/** The sound of the dice and of scoring. */
export class Sound implements ReactiveController {
  #audio?: AudioContext;

  constructor({ host, session, isOn }: Needs) {
    host.addController(this);
    session.subscribe(({ type }) => {
      if (type === 'moved' && isOn()) this.#play(tonesOf(session));
    });
  }

  hostDisconnected(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  #play(tones: Tone[]): void {
    const audio = (this.#audio ??= new AudioContext());
    void audio.resume();
    for (const [frequency, start, fade] of tones) {
      const time = audio.currentTime + start;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      const volume = new GainNode(audio, { gain: 0.18 });
      volume.gain.setTargetAtTime(0, time, fade);
      tone.connect(volume).connect(audio.destination);
      tone.start(time);
      tone.stop(time + 8 * fade);
    }
  }
}
