// A soft rising chord, made on the spot, for players who have sound on.

import { settings } from "../storage/settings.js";

const NOTES_HZ = [523.25, 659.25, 783.99, 1046.5];
const [GAP_S, RING_S, VOLUME] = [0.11, 1.4, 0.07];

/** @type {AudioContext | undefined} */
let audio;

export function chime() {
  if (!settings.sound || !window.AudioContext) return;
  const context = (audio ??= new AudioContext());
  NOTES_HZ.forEach((frequency, index) => {
    const at = context.currentTime + index * GAP_S;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.0001, at + RING_S);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + RING_S);
  });
}
