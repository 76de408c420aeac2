// The table's sounds and buzzes, as scores for sound.js to play. The tunes share one scale, so they never clash.

/**
 * @typedef {object} Note
 * @property {OscillatorType | "noise"} voice
 * @property {number} hertz For noise, the middle of the band that is heard.
 * @property {number} [to] The pitch that it slides to.
 * @property {number} [at] Seconds after the cue.
 * @property {number} lasts
 * @property {number} loud From 0 to 1.
 *
 * @typedef {{notes: Note[], buzz?: number[]}} Score
 * @typedef {keyof typeof CUES} Cue
 */

const [G4, C5, D5, E5, G5, A5, C6, E6] = [392, 523, 587, 659, 784, 880, 1047, 1319];

/** @type {(pitches: number[], gap: number, lasts: number, voice?: OscillatorType) => Note[]} */
const tune = (pitches, gap, lasts, voice = "triangle") =>
  pitches.map((hertz, place) => ({ voice, hertz, at: place * gap, lasts, loud: 0.45 }));

/** @type {(hertz: number, to: number, lasts: number, loud: number, at?: number) => Note} */
const rustle = (hertz, to, lasts, loud, at = 0) => ({ voice: "noise", hertz, to, lasts, loud, at });

/** @type {(hertz: number, to: number, lasts: number, loud: number, at?: number) => Note} */
const pop = (hertz, to, lasts, loud, at = 0) => ({ voice: "sine", hertz, to, lasts, loud, at });

/** @satisfies {Record<string, Score>} */
export const CUES = {
  deal: { notes: [0, 1, 2, 3, 4].map((card) => rustle(2200 + card * 250, 3600, 0.06, 0.5, card * 0.07)) },
  card: { notes: [rustle(1400, 3000, 0.11, 0.6)] },
  add: { notes: [pop(G4, G5, 0.13, 0.6)] },
  remove: { notes: [pop(D5, 260, 0.16, 0.6)] },
  turn: { notes: tune([G5, C6], 0.11, 0.35, "sine"), buzz: [40] },
  score: { notes: tune([C5, E5, G5, C6], 0.08, 0.35), buzz: [30, 40, 30] },
  win: {
    notes: [
      ...tune([G4, C5, E5, G5, E5], 0.13, 0.25),
      ...tune([C5, G5, C6], 0, 1.1).map((note) => ({ ...note, at: 0.7, loud: 0.3 })),
    ],
    buzz: [60, 60, 60, 60, 200],
  },
  wrong: { notes: tune([330, 294], 0.14, 0.22), buzz: [25, 60, 25] },
  right: { notes: tune([A5, E6], 0.07, 0.25, "sine") },
  coin: { notes: [pop(C6, C6, 0.08, 0.35), pop(2 * G5, 2 * G5, 0.45, 0.35, 0.07)], buzz: [20] },
  step: { notes: tune([D5, E5, A5], 0.05, 0.15) },
  flip: { notes: [rustle(3800, 2400, 0.05, 0.7)] },
  slap: { notes: [rustle(1500, 700, 0.09, 1), pop(190, 60, 0.14, 0.9)], buzz: [35] },
  place: { notes: [pop(E5, D5, 0.08, 0.5), rustle(900, 700, 0.03, 0.4)] },
  burn: { notes: [rustle(6000, 1200, 0.7, 0.6), pop(260, 80, 0.55, 0.5)], buzz: [220] },
  sauce: { notes: [pop(200, 520, 0.09, 0.6), pop(170, 640, 0.14, 0.6, 0.1)], buzz: [20, 40, 60] },
  box: { notes: [pop(160, 90, 0.1, 0.8), pop(E6, E6, 0.8, 0.35, 0.13)], buzz: [50, 50, 50] },
};
