// A short tune for each cue, made by the browser, so that the page holds no recording.

/**
 * The wave, the seconds between notes, and the notes in semitones above middle C.
 * @type {Record<Cue["kind"], [OscillatorType, number, number[]]>}
 */
const TUNES = {
  throw: ["square", 0.035, [19, 5, 16, 2, 14, 7]],
  move: ["triangle", 0.07, [-5]],
  place: ["triangle", 0.08, [0, 12]],
  capture: ["sawtooth", 0.05, [14, 7, -5]],
  pass: ["sine", 0.16, [2, -3]],
  arrival: ["sine", 0.06, [12, 16, 19, 24]],
  promotion: ["triangle", 0.11, [7, 12, 16, 19, 24, 28]],
  win: ["triangle", 0.14, [12, 12, 12, 16, 19, 16, 19, 24]],
  loss: ["sine", 0.25, [7, 4, 0]],
  solved: ["sine", 0.11, [19, 24]],
  missed: ["sine", 0.14, [-3, -3]],
};

/**
 * One for all the boards of a notebook, since a browser allows only a few.
 * @type {AudioContext | undefined}
 */
let audio;

/**
 * Call this during a tap. Safari lets sound begin only then, and a cue comes later, with the reply.
 */
export function wakeSound() {
  if (globalThis.AudioContext) audio ??= new AudioContext();
  audio?.resume().catch(() => {});
}

/** Plays the cues' tunes one after another. @param {Cue[]} cues */
export function playSound(cues) {
  if (audio?.state !== "running") return;
  let time = audio.currentTime;
  for (const [type, beat, notes] of cues.map((it) => TUNES[it.kind])) {
    // The two harsh waves sound much louder.
    const loudness = type === "square" || type === "sawtooth" ? 0.05 : 0.2;
    for (const note of notes) {
      const tone = new OscillatorNode(audio, { type, frequency: 261.6 * 2 ** (note / 12) });
      const volume = new GainNode(audio);
      volume.gain
        .setValueAtTime(loudness, time)
        .exponentialRampToValueAtTime(0.001, time + 2 * beat);
      tone.connect(volume).connect(audio.destination);
      tone.start(time);
      tone.stop(time + 2 * beat);
      time += beat;
    }
    time += 0.12;
  }
}
