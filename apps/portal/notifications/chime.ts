import { readStored } from './stored';

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.16;

let audio: AudioContext | undefined;

/** A page may make a sound only with a context that it started during a tap or a key press. */
export function allowSound(): void {
  if (audio || readStored('sound-off') !== null) return;
  audio = new AudioContext();
  // Left running, it would keep a phone's speaker awake.
  void audio.suspend();
}

export function chime(): void {
  const context = audio;
  if (!context || readStored('sound-off') !== null) return;
  void context.resume();
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(context, { frequency });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
    if (index === NOTES_HZ.length - 1) note.onended = () => void context.suspend();
  }
}
