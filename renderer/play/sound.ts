// Quiet effects, made on the spot from tones and noise.
import { preferences } from '../shell/preferences.svelte';

/** A pitch in hertz, or a burst of noise around one, with its start and length in seconds. */
interface Note {
  pitch: number;
  at?: number;
  length: number;
  noise?: boolean;
  /** The pitch that it slides to. */
  to?: number;
}

const tune = (gap: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => ({ pitch, at: index * gap, length }));

const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.28].map((at, index) => ({
    pitch: 2400 - index * 350,
    at,
    length: 0.04,
    noise: true,
  })),
  step: [{ pitch: 240, to: 150, length: 0.07 }],
  card: [{ pitch: 1500, to: 4200, length: 0.14, noise: true }],
  hit: [
    { pitch: 150, to: 45, length: 0.22 },
    { pitch: 700, length: 0.09, noise: true },
  ],
  grind: [0, 0.1, 0.2, 0.3].map((at) => ({ pitch: 190, to: 120, at, length: 0.16, noise: true })),
  gain: tune(0.07, 0.2, 988, 1319),
  magic: [{ pitch: 440, to: 1320, length: 0.3 }],
  threat: tune(0.13, 0.35, 131, 123),
  pass: tune(0.09, 0.25, 523, 784),
  fail: tune(0.12, 0.25, 311, 233),
  triumph: tune(0.14, 0.7, 392, 523, 659, 784),
  lament: tune(0.24, 0.8, 330, 294, 262, 220),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.07;

let audio: AudioContext | undefined;

function noiseSource(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = new AudioBuffer({
    length: Math.ceil(context.sampleRate * seconds),
    sampleRate: context.sampleRate,
  });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 4 - 2),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

function playNote(context: AudioContext, { pitch, to = pitch, at = 0, length, noise }: Note): void {
  const start = context.currentTime + at;
  const voice = noise
    ? new BiquadFilterNode(context, { type: 'bandpass' })
    : new OscillatorNode(context, { type: 'triangle' });
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + length);
  voice.connect(envelope).connect(context.destination);

  const source = voice instanceof OscillatorNode ? voice : noiseSource(context, length);
  if (source !== voice) source.connect(voice);
  source.start(start);
  source.stop(start + length);
}

/** Opening the speakers and making the first tone take longer than a click may, so a table does both before its first sound. */
export function prepareSound(): void {
  if (preferences().muted || audio) return;
  audio = new AudioContext();
  new OscillatorNode(audio, { type: 'triangle' });
}

export function playSound(sound: Sound): void {
  if (preferences().muted) return;
  audio ??= new AudioContext();
  for (const note of SOUNDS[sound]) playNote(audio, note);
}
