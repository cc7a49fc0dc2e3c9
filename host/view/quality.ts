import { sumOf } from "../../shared/math/scalar.ts";

/** From best to quickest. The last is the least that is still no blur on a TV. */
const LEVELS = [
  // Wider canvases cost a laptop's battery, and no cast shows them.
  { width: 2560, hasAmbience: true },
  { width: 1920, hasAmbience: false },
  { width: 1280, hasAmbience: false },
  { width: 960, hasAmbience: false },
] as const;

/** Frames that come this far apart are too slow. It lies between 50 and 30 frames a second. */
const SLOW_MS = 24;
/** A verdict takes this long, and at least this many frames, so that one hiccup changes nothing. */
const TRIAL = { ms: 1000, frames: 8 };
/** The lowest level has to take no more than this share of the best one's time, or it was not worth it. */
const WORTHWHILE = 0.9;
/** Nothing caps a page at a slower rate than this. */
const CAPPED_MS = 36;

type Level = (typeof LEVELS)[number];

/** Watches the time between frames, and gives up ambience and then resolution until they are quick enough. */
export class Quality {
  private step = 0;
  private gaps: number[] = [];
  private lastAt: number | null = null;
  /** The usual gap at the best level, when that was found too slow. */
  private slowMs = 0;
  /** A display or a battery saver that allows only 30 frames a second looks slow, and no level helps that. */
  private capMs = 0;

  get level(): Level {
    return LEVELS[this.step] ?? LEVELS[0];
  }

  noteFrame(ms: number): void {
    this.gaps.push(ms - (this.lastAt ?? ms));
    this.lastAt = ms;
    if (this.gaps.length < TRIAL.frames || sumOf(this.gaps, (gap) => gap) < TRIAL.ms) return;
    const usual = this.gaps.sort((one, other) => one - other)[Math.floor(this.gaps.length / 2)] ?? 0;
    this.gaps = [];
    if (usual < Math.max(SLOW_MS, this.capMs / WORTHWHILE)) return;
    if (this.step === 0) this.slowMs = usual;
    if (this.step < LEVELS.length - 1) this.step++;
    else if (Math.abs(usual - this.slowMs) < (1 - WORTHWHILE) * usual && usual < CAPPED_MS) {
      this.step = 0;
      this.capMs = usual;
    }
  }
}
