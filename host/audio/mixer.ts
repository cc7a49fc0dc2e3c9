import { centreOf, type Rect, widthOf } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { CUES, type SoundCue } from "./cues.ts";
import { effectOf, type ModeSounds, type SoundEffect } from "./effects.ts";
import { Band, type Music } from "./music/band.ts";
import { lengthOf, playTone } from "./tone.ts";
import { PRIORITY, Voices } from "./voices.ts";

const LEVELS = { effects: 0.5, music: 0.1 };
const LIMITER = { threshold: -9, knee: 3, ratio: 20, attack: 0.002, release: 0.15 };
/** Short of 1, so that someone who sits by one speaker still hears the far side of the web. */
const WIDEST_PAN = 0.75;
const PITCH_VARIETY_CENTS = 160;
/** A tone booked for this very instant would start late, part of the way up its envelope, and click. */
const LATENCY_SECONDS = 0.015;
const VOLUME_GLIDE_SECONDS = 0.015;
const CUE_GAP_SECONDS = 0.06;

const panOf = (field: Rect, x: number): number =>
  WIDEST_PAN * clamp((x - centreOf(field).x) / (widthOf(field) / 2), -1, 1);

/** Effects and music, through a limiter and a volume control. It takes any context, so it also renders offline. */
export class Mixer {
  private readonly volume: GainNode;
  private readonly effects: GainNode;
  private readonly band: Band;
  private readonly voices = new Voices();

  constructor(
    private readonly context: BaseAudioContext,
    gain: number,
  ) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const music = new GainNode(context, { gain: LEVELS.music });
    this.effects = new GainNode(context, { gain: LEVELS.effects });
    this.volume = new GainNode(context, { gain });
    this.band = new Band(music);
    music.connect(limiter);
    this.effects.connect(limiter);
    limiter.connect(this.volume).connect(context.destination);
  }

  setGain(gain: number): void {
    this.volume.gain.setTargetAtTime(gain, this.context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  setMusic(music: Music): void {
    this.band.play(music);
  }

  notice(game: Game, events: readonly GameEvent[], sounds: ModeSounds): void {
    const { key } = this.band;
    const heard = events.flatMap((event) => {
      if (event.type !== "happened") return { x: event.at.x, effect: effectOf(game, event, key) };
      const sound = sounds[event.what]?.(key, event);
      return sound ? { x: event.at.x, effect: { ...sound, kind: event.what } } : [];
    });
    heard.sort((one, other) => other.effect.priority - one.effect.priority);
    for (const { x, effect } of heard) this.play(effect, panOf(game.world.field, x));
  }

  cue(name: SoundCue): void {
    const tones = CUES[name](this.band.key);
    this.play({ kind: name, priority: PRIORITY.always, gapSeconds: CUE_GAP_SECONDS, tones, isInKey: true }, 0);
  }

  private play(effect: SoundEffect, pan: number): void {
    const now = this.context.currentTime;
    if (!this.voices.admit(effect, now, lengthOf(effect.tones))) return;
    const panner = new StereoPannerNode(this.context, { pan });
    panner.connect(this.effects);
    const detune = effect.isInKey ? 0 : (Math.random() * 2 - 1) * PITCH_VARIETY_CENTS;
    for (const tone of effect.tones) playTone(panner, tone, now + LATENCY_SECONDS, detune);
  }
}
