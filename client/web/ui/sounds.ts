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
  won: [
    [523, 0.12],
    [659, 0.12],
    [784, 0.12],
    [1047, 0.35],
  ],
  end: [
    [659, 0.14],
    [523, 0.14],
    [392, 0.3],
  ],
} as const;

let context: AudioContext | undefined;

/** Safari starts a context only inside a tap or a key press, and suspends it again when the phone locks. */
function wake(): void {
  if (usePreferences.getState().muted || navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

// After the page's own handlers, so that the tap which unmutes counts too.
for (const gesture of ['click', 'touchend', 'keydown']) addEventListener(gesture, wake);

export type Sound = keyof typeof TUNES;

export function playSound(name: Sound): void {
  // Notes given to a suspended context would all sound together when it wakes.
  if (usePreferences.getState().muted || context?.state !== 'running') return;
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
