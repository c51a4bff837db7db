// Makes sounds on the spot. A note is its pitch in hertz, its start and its length in seconds.

let audio;

export function playNotes(notes, loudness) {
  audio ??= window.AudioContext && new AudioContext();
  // A browser may hold sound back until a click. Notes left waiting would all sound at once then.
  if (!audio || (audio.state === "suspended" && navigator.userActivation?.hasBeenActive === false)) return;
  audio.resume().catch(() => {});
  for (const [frequency, after, length] of notes) {
    const start = audio.currentTime + after;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(loudness, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
