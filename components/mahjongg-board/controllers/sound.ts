/** The click of two tiles meeting. Its audio context lives no longer than it does. */
export function clack({ AudioContext }: typeof window): void {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 1500 });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, 0, 0.012);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => void audio.close();
  tone.start();
  tone.stop(0.2);
}
