// The sounds of each room, synthesised: a bed of noise, a low chord, and something now and then.
const between = (least, most) => least + Math.random() * (most - least);
const oneOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

// Each returns notes as [start, pitch, pitch at the end, length, loudness], in seconds and hertz.
const clink = () => [0, 0.13].map((start) => [start, ...Array(2).fill(between(2300, 3100)), 0.25, 0.01]);
const bird = () => [0, 0.14, 0.28].map((start) => [start, between(2400, 2900), between(3200, 3900), 0.09, 0.012]);
const bleep = () => [0, 0.12, 0.24].map((start) => [start, ...Array(2).fill(oneOf([880, 1175, 1320, 1760])), 0.08, 0.008]);
const passing = () => [[0, between(260, 420), between(110, 160), 2.8, 0.022]];
const call = () => [[0, between(170, 230), between(300, 380), 0.7, 0.02], [0.6, 330, 150, 1.3, 0.018]];
const chime = () => [0, 0.5].map((start) => [start, ...Array(2).fill(oneOf([523, 659, 784, 988])), 2.2, 0.012]);
const toll = () => [1, 2.4].map((overtone) => [0, 98 * overtone, 97 * overtone, 4, 0.04 / overtone]);
const band = () => [0, 0.3, 0.45, 0.9, 1.2].map((start) => [start, ...Array(2).fill(oneOf([196, 233, 262, 294, 349])), 0.4, 0.016]);

// `noise` is [pitch, loudness, seconds from swell to swell]. `gap` is the usual wait for a `now` sound.
const ROOMS = {
  cantina: { noise: [420, 0.05, 3], chord: [], now: [clink, band, band], gap: 3 },
  "back-room": { noise: [180, 0.05, 5], chord: [60, 120], now: [clink], gap: 9 },
  taris: { noise: [300, 0.05, 11], chord: [82], now: [passing, clink], gap: 5 },
  "ebon-hawk": { noise: [110, 0.1, 2], chord: [55, 110.7, 165], now: [bleep], gap: 8 },
  dantooine: { noise: [900, 0.02, 9], chord: [], now: [bird], gap: 3 },
  tatooine: { noise: [650, 0.06, 7], chord: [], now: [call], gap: 18 },
  kashyyyk: { noise: [4800, 0.008, 0.25], chord: [], now: [call, bird], gap: 5 },
  manaan: { noise: [520, 0.07, 6], chord: [], now: [chime], gap: 10 },
  korriban: { noise: [240, 0.07, 9], chord: [73, 103.5], now: [toll], gap: 14 },
  yavin: { noise: [90, 0.08, 14], chord: [65, 98, 196.5], now: [bleep], gap: 13 },
  telos: { noise: [1400, 0.012, 12], chord: [120, 180.4], now: [chime, bleep], gap: 8 },
  onderon: { noise: [560, 0.035, 4], chord: [], now: [toll, bird, call], gap: 7 },
  house: { noise: [200, 0.03, 13], chord: [55, 82.5], now: [clink, clink, toll], gap: 10 },
  "nar-shaddaa": { noise: [3200, 0.022, 8], chord: [49, 100], now: [passing, passing, band], gap: 4 },
};

function addNoise(audio, [pitch, loudness, swell]) {
  const buffer = new AudioBuffer({ length: 4 * audio.sampleRate, sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => between(-1, 1)), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const volume = new GainNode(audio, { gain: loudness });
  noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })).connect(volume).connect(audio.destination);
  const tide = new OscillatorNode(audio, { frequency: 1 / swell });
  tide.connect(new GainNode(audio, { gain: loudness / 2 })).connect(volume.gain);
  noise.start();
  tide.start();
}

function addNote(audio, [start, pitch, lastPitch, length, loudness]) {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(lastPitch, at + length);
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + length / 8).exponentialRampToValueAtTime(0.0001, at + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

// Returns the audio context, which the caller suspends and resumes.
export function roomSound(name) {
  const { noise, chord, now, gap } = ROOMS[name];
  const audio = new AudioContext();
  addNoise(audio, noise);
  for (const frequency of chord) {
    const hum = new OscillatorNode(audio, { frequency });
    hum.connect(new GainNode(audio, { gain: 0.008 })).connect(audio.destination);
    hum.start();
  }
  (function nowAndThen() {
    if (audio.state === "running") for (const note of oneOf(now)()) addNote(audio, note);
    setTimeout(nowAndThen, 1000 * between(gap / 2, gap * 1.5));
  })();
  return audio;
}
