import * as v from "valibot";
import { isPressOf } from "../../shared/browser/keys.ts";
import { type KeyValueStorage, type Stored, stored } from "../../shared/protocol/stored.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { SoundCue } from "./cues.ts";
import type { ModeSounds } from "./effects.ts";
import { Mixer } from "./mixer.ts";
import type { Music } from "./music/band.ts";

export const VOLUMES = [1, 2, 3, 4, 5] as const;

const LoudnessSchema = v.object({ volume: v.picklist(VOLUMES), isMuted: v.boolean() });
type Loudness = Readonly<v.InferOutput<typeof LoudnessSchema>>;

const DECIBELS_PER_VOLUME = 5;

/** The page's sound: when it may play, and how loudly. */
export class Sound {
  private readonly saved: Stored<Loudness>;
  private current: Loudness;
  private output: { readonly context: AudioContext; readonly mixer: Mixer } | null = null;

  /** `touched` is the window whose clicks may start it. */
  constructor(storage: () => KeyValueStorage, touched: Window = window) {
    const format = { key: "sound", version: 1, schema: LoudnessSchema };
    this.saved = stored<Loudness>(storage, format, () => ({ volume: 4, isMuted: false }));
    this.current = this.saved.read();
    // They stay, because a browser may refuse one gesture, or suspend the sound later.
    for (const type of ["click", "touchend"]) touched.addEventListener(type, () => this.unlock());
    window.addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (isPressOf("M", event) && !isTyping) this.toggleMute();
      this.unlock();
    });
    document.addEventListener("visibilitychange", () => this.output?.mixer.setGain(this.gain));
  }

  /** A browser plays nothing until the page has been clicked or typed on. */
  get isUnlocked(): boolean {
    return this.output?.context.state === "running";
  }

  get loudness(): Loudness {
    return this.current;
  }

  /** Also unmutes, and plays a note to judge it by. */
  setVolume(volume: Loudness["volume"]): void {
    this.setLoudness({ volume, isMuted: false });
    this.cue("menu");
  }

  toggleMute(): void {
    this.setLoudness({ ...this.current, isMuted: !this.current.isMuted });
  }

  notice(game: Game, events: readonly GameEvent[], sounds: ModeSounds): void {
    this.audibleMixer?.notice(game, events, sounds);
  }

  /** Has to be called many times a second, because it also keeps the music going. */
  setMusic(music: Music): void {
    this.audibleMixer?.setMusic(music);
  }

  cue(name: SoundCue): void {
    this.audibleMixer?.cue(name);
  }

  private get gain(): number {
    const { volume, isMuted } = this.current;
    return isMuted || document.hidden ? 0 : 10 ** (((volume - VOLUMES.length) * DECIBELS_PER_VOLUME) / 20);
  }

  /** What cannot be heard now is dropped, never kept for later. */
  private get audibleMixer(): Mixer | undefined {
    return this.isUnlocked && this.gain > 0 ? this.output?.mixer : undefined;
  }

  private setLoudness(loudness: Loudness): void {
    this.current = loudness;
    this.saved.write(loudness);
    this.output?.mixer.setGain(this.gain);
  }

  private unlock(): void {
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, mixer: new Mixer(context, this.gain) };
    }
    // Refused where there is no sound device. The game plays on, and the control goes on asking.
    if (!this.isUnlocked) this.output.context.resume().catch(() => {});
  }
}
