// Short sounds, synthesised as they are needed. A note is [start, pitch, length] in seconds and hertz.
const run = (pitches, gap, length) => pitches.map((pitch, index) => [index * gap, pitch, length]);
const TUNES = {
  tap: [[0, 260, 0.03]],
  draw: [[0, 620, 0.05]],
  play: run([520, 780], 0.06, 0.1),
  flip: run([780, 520, 780, 1040], 0.045, 0.07),
  stand: run([330, 330], 0.08, 0.09),
  over: run([233, 196], 0.09, 0.16),
  twenty: [...run([784, 1175], 0.07, 0.3), [0.14, 1568, 0.5]],
  rescue: run([196, 262, 392, 587, 784], 0.05, 0.14),
  shuffle: run([300, 380, 320, 400, 340], 0.035, 0.03),
  dealt: run([392, 523, 784], 0.11, 0.2),
  tie: run([440, 440], 0.16, 0.18),
  "set-won": run([523, 659, 784], 0.09, 0.22),
  "set-lost": run([330, 262], 0.15, 0.28),
  "match-won": run([523, 659, 784, 1047, 784, 1047], 0.11, 0.32),
  "match-lost": run([392, 330, 262, 196], 0.18, 0.36),
};

let audio;

// Returns whether it played. Browsers refuse sound until the person has touched the page, though some
// remember a touch on the page before, which is worth trying when a live match begins.
function playSound(name, { evenUntouched = false } = {}) {
  const isUntouched = navigator.userActivation?.hasBeenActive === false;
  if (!TUNES[name] || !document.getElementById("sound").checked || (isUntouched && !evenUntouched)) return false;
  audio ??= new AudioContext();
  audio.resume();
  for (const [start, pitch, length] of TUNES[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.14, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
  return true;
}

document.addEventListener("table:frame", ({ detail }) => playSound(detail.sound));
