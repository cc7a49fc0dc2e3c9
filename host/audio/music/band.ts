import { playTone } from "../tone.ts";
import { tonesAt } from "./arrangement.ts";
import { type Key, SCALES } from "./key.ts";
import type { Tune } from "./tune.ts";

export interface Music {
  readonly tune: Tune;
  readonly mood: "lobby" | "match" | "paused" | "results";
  /** From 0 to 1, as a match nears its end. */
  readonly urgency: number;
}

/** Notes are booked this far ahead, so a slow frame does not break the beat. */
const LOOKAHEAD_SECONDS = 0.3;
const LEAD_IN_SECONDS = 0.05;
/** The band waits for the fanfare. */
const RESULTS_REST_SECONDS = 3;
const FADE_SECONDS = 0.04;
const SPARSE = { tempo: 0.88, level: 0.7 };
const C_MAJOR: Key = { tonic: 60, scale: SCALES.major };
const URGENT_TEMPO_GAIN = 0.22;

/** Keeps time, and plays a tune. */
export class Band {
  private music: Music | null = null;
  /** There is one for each tune and mood, so that the notes already booked for the last can be faded out. */
  private fader: GainNode | null = null;
  private position = 0;
  private nextAt = 0;

  constructor(private readonly output: AudioNode) {}

  get key(): Key {
    return this.music?.tune.key ?? C_MAJOR;
  }

  /** Has to be called more often than the lookahead. */
  play(music: Music): void {
    if (music.tune !== this.music?.tune || music.mood !== this.music?.mood) this.changeTo(music);
    this.music = music;
    if (!this.fader) return;

    const { tune, urgency } = music;
    const isSparse = music.mood !== "match";
    const quaverSeconds = 60 / tune.quaversPerMinute / (isSparse ? SPARSE.tempo : 1 + URGENT_TEMPO_GAIN * urgency);
    const now = this.output.context.currentTime;
    // After a stall it carries on from now, instead of playing all that it missed at once.
    if (this.nextAt < now) this.nextAt = now + LEAD_IN_SECONDS;
    while (this.nextAt < now + LOOKAHEAD_SECONDS) {
      const when = this.nextAt + (this.position % 2) * tune.swing * quaverSeconds;
      for (const tone of tonesAt(tune, this.position, quaverSeconds, { isSparse, urgency })) {
        playTone(this.fader, tone, when);
      }
      this.position++;
      this.nextAt += quaverSeconds;
    }
  }

  private changeTo({ tune, mood }: Music): void {
    const { context } = this.output;
    const isInterrupted = mood === "paused" || (mood === "match" && this.music?.mood === "paused");
    if (!isInterrupted || tune !== this.music?.tune) this.position = 0;
    this.nextAt = context.currentTime + (mood === "results" ? RESULTS_REST_SECONDS : LEAD_IN_SECONDS);
    this.fader?.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    this.fader = mood === "paused" ? null : new GainNode(context, { gain: mood === "match" ? 1 : SPARSE.level });
    this.fader?.connect(this.output);
  }
}
