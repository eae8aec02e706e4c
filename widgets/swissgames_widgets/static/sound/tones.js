// Our sounds: a few soft notes each, made with Web Audio.

const LOUDEST = 0.06; // of one note, where 1 is the device's full volume
const [C, D, E, G, A] = [523.25, 587.33, 659.25, 783.99, 880];

/** @typedef {[at: number, seconds: number, hertz: number, glidesTo?: number]} Note */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  push: [
    [0, 0.22, C / 2, G / 4],
    [0.24, 0.08, G / 2],
  ],
  step: [[0, 0.09, G / 2]],
  walk: [
    [0, 0.08, G / 2],
    [0.11, 0.08, A / 2],
    [0.22, 0.08, C],
  ],
  find: [
    [0, 0.2, E],
    [0.1, 0.2, G],
    [0.2, 0.5, 2 * C],
  ],
  miss: [[0, 0.3, E / 2, D / 2]],
  end: [
    [0, 0.2, G / 2],
    [0.16, 0.2, C],
    [0.32, 0.2, E],
    [0.48, 0.35, G],
    [0.8, 0.15, E],
    [0.95, 0.7, G],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | null | undefined} One for the page. Null if the device refuses. */
let audio;

export const hasAudio = () => "AudioContext" in window && audio !== null;

/** Browsers allow sound only after a gesture, and Safari only from within one. */
export function wake() {
  try {
    if (hasAudio()) audio ??= new AudioContext();
  } catch {
    audio = null;
  }
  return audio?.resume().catch(() => {});
}

export const rest = () => audio?.suspend().catch(() => {});

/**
 * A sound that cannot be heard now is dropped, so that it does not come late.
 * @param {Sound} sound
 */
export function play(sound) {
  if (audio?.state !== "running") return;
  /** @type {Note[]} */
  const notes = SOUNDS[sound];
  for (const [at, seconds, hertz, glidesTo] of notes) {
    const start = audio.currentTime + at;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(hertz, start);
    if (glidesTo) tone.frequency.exponentialRampToValueAtTime(glidesTo, start + seconds);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDEST, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
