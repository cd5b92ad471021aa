/** Building blocks for voices. Times are in seconds, pitches in hertz and gains from 0 to 1. */

/** Where a sound goes and when it starts. The context may be an offline one. */
export interface Output {
  context: BaseAudioContext;
  destination: AudioNode;
  at: number;
}

export type Voice = (output: Output) => void;

interface Note {
  /** One pitch, or several to slide through evenly. */
  pitch: number | readonly number[];
  length: number;
  gain: number;
  delay?: number;
  /** How long it swells before it starts to die away. */
  attack?: number;
  /** How long it stays at full strength after that. */
  hold?: number;
}

interface Tone extends Note {
  wave?: OscillatorType;
  vibrato?: { rate: number; depth: number };
}

interface Noise extends Note {
  /** `pitch` is this filter's frequency. */
  filter?: BiquadFilterType;
  resonance?: number;
}

/** Any quicker start clicks. */
const SHORTEST_ATTACK = 0.005;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.001;
const NOISE_SECONDS = 2;

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

export function tone(output: Output, note: Tone): void {
  const { context } = output;
  const oscillator = new OscillatorNode(context, { type: note.wave ?? 'sine' });
  sweepPitch(output, note, oscillator.frequency);
  oscillator.connect(envelope(output, note));
  schedule(output, note, oscillator);
  if (!note.vibrato) return;
  const wobble = new OscillatorNode(context, { frequency: note.vibrato.rate });
  wobble.connect(new GainNode(context, { gain: note.vibrato.depth })).connect(oscillator.frequency);
  schedule(output, note, wobble);
}

export function noise(output: Output, note: Noise): void {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context), loop: true });
  const filter = new BiquadFilterNode(context, {
    type: note.filter ?? 'bandpass',
    Q: note.resonance ?? 1,
  });
  sweepPitch(output, note, filter.frequency);
  source.connect(filter).connect(envelope(output, note));
  schedule(output, note, source);
}

/** The same output behind a filter, to give a buzz the body of a throat, a horn or a plank. */
export function through(
  output: Output,
  type: BiquadFilterType,
  pitch: number,
  resonance = 1,
): Output {
  const filter = new BiquadFilterNode(output.context, { type, frequency: pitch, Q: resonance });
  filter.connect(output.destination);
  return { ...output, destination: filter };
}

function startOf({ at }: Output, { delay = 0 }: Note): number {
  return at + delay;
}

function schedule(output: Output, note: Note, source: AudioScheduledSourceNode): void {
  source.start(startOf(output, note));
  source.stop(startOf(output, note) + note.length);
}

function sweepPitch(output: Output, note: Note, frequency: AudioParam): void {
  const pitches = [note.pitch].flat();
  const start = startOf(output, note);
  const step = note.length / (pitches.length - 1);
  for (const [index, pitch] of pitches.entries()) {
    if (index === 0) frequency.setValueAtTime(pitch, start);
    else frequency.exponentialRampToValueAtTime(pitch, start + step * index);
  }
}

function envelope(output: Output, note: Note): GainNode {
  const start = startOf(output, note);
  const peakAt = start + (note.attack ?? SHORTEST_ATTACK);
  const node = new GainNode(output.context, { gain: 0 });
  node.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(note.gain, peakAt)
    .setValueAtTime(note.gain, peakAt + (note.hold ?? 0))
    .exponentialRampToValueAtTime(SILENCE, start + note.length);
  node.connect(output.destination);
  return node;
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const known = noiseBuffers.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  // Lehmer's generator: with Math.random, a short burst would be louder on some visits than others.
  let seed = 123_456_789;
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => {
      seed = (seed * 48_271) % (2 ** 31 - 1);
      return seed / 2 ** 30 - 1;
    }),
    0,
  );
  noiseBuffers.set(context, buffer);
  return buffer;
}
