import { usePreferences } from '../stores/preferences.js';

/** Each note is a pitch in hertz and a length in seconds. */
const TUNES = {
  move: [[300, 0.07]],
  found: [
    [523, 0.12],
    [784, 0.2],
  ],
  lowTime: [
    [880, 0.09],
    [880, 0.09],
  ],
  end: [
    [659, 0.14],
    [523, 0.14],
    [392, 0.3],
  ],
} as const;

let context: AudioContext | undefined;

export function playSound(name: keyof typeof TUNES): void {
  // Browsers keep a page silent until it has been touched.
  if (usePreferences.getState().muted || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  let at = context.currentTime;
  for (const [frequency, length] of TUNES[name]) {
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop((at += length));
  }
}
