/** Values that are glided through, evenly spaced over a tone. */
type Glide = readonly [number, ...number[]];

/** One oscillator or burst of noise with its envelope. Every effect and instrument is a few of these. */
export interface Tone {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** For noise, the middle of its band. */
  readonly hz: Glide;
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
  readonly attackSeconds?: number;
  /** The share of it that is held at full level before it dies away. */
  readonly held?: number;
  /** A low-pass filter. */
  readonly cutoffHz?: Glide;
  readonly vibrato?: { readonly hz: number; readonly cents: number };
}

/** Any faster, and a start or an end is heard as a click. */
const EDGE_SECONDS = 0.005;
const DIES_AWAY_TO = 0.02;
const NOISE_SECONDS = 2;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
    noises.set(context, noise);
  }
  return noise;
}

function glide(param: AudioParam, [first, ...rest]: Glide, start: number, seconds: number): void {
  param.value = first;
  if (rest.length > 0) param.setValueAtTime(first, start);
  for (const [index, value] of rest.entries()) {
    param.exponentialRampToValueAtTime(value, start + (seconds * (index + 1)) / rest.length);
  }
}

function envelopeOf(context: BaseAudioContext, tone: Tone, start: number): GainNode {
  const { seconds, gain, attackSeconds = EDGE_SECONDS, held = 0 } = tone;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attackSeconds)
    .setValueAtTime(gain, start + Math.max(attackSeconds, seconds * held))
    .exponentialRampToValueAtTime(gain * DIES_AWAY_TO, start + seconds)
    .linearRampToValueAtTime(0, start + seconds + EDGE_SECONDS);
  return envelope;
}

export const lengthOf = (tones: readonly Tone[]): number =>
  Math.max(...tones.map(({ delay = 0, seconds }) => delay + seconds));

/** The nodes are let go by the browser when the tone ends. */
export function playTone(output: AudioNode, tone: Tone, when: number, detuneCents = 0): void {
  const { context } = output;
  const { wave, hz, seconds, cutoffHz, vibrato, delay = 0 } = tone;
  const start = when + delay;
  const run = <Source extends AudioScheduledSourceNode>(source: Source): Source => {
    source.start(start);
    source.stop(start + seconds + EDGE_SECONDS);
    return source;
  };

  const pitched =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass", Q: 1.4, detune: detuneCents })
      : run(new OscillatorNode(context, { type: wave, detune: detuneCents }));
  if (wave === "noise") run(new AudioBufferSourceNode(context, { buffer: noiseFor(context) })).connect(pitched);
  glide(pitched.frequency, hz, start, seconds);
  if (vibrato) {
    run(new OscillatorNode(context, { frequency: vibrato.hz }))
      .connect(new GainNode(context, { gain: vibrato.cents }))
      .connect(pitched.detune);
  }

  let signal: AudioNode = pitched;
  if (cutoffHz) {
    const filter = new BiquadFilterNode(context, { type: "lowpass" });
    glide(filter.frequency, cutoffHz, start, seconds);
    signal = signal.connect(filter);
  }
  signal.connect(envelopeOf(context, tone, start)).connect(output);
}
