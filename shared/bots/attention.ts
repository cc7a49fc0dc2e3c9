import type { Random, Range } from "../math/random.ts";
import { between, chance } from "../math/random.ts";
import { ticks } from "../sim/tuning.ts";
import type { Skill } from "./skills.ts";

const DAYDREAM_SECONDS: Range = [0.5, 1.2];

/** A bot thinks as often as its skill lets it, except while it daydreams. */
export class Attention {
  private decidesAt: number;

  constructor(
    private readonly skill: Skill,
    private readonly random: Random,
  ) {
    // Bots start out of step, so that they do not all think on one tick.
    this.decidesAt = ticks(between(random, [0, 3 * skill.decideSeconds]));
  }

  /** Returns whether it is time for a decision, and if so sets the time of the next. */
  takeTurn(tick: number): boolean {
    if (tick < this.decidesAt) return false;
    this.decidesAt = tick + ticks(this.skill.decideSeconds);
    return true;
  }

  /** Whether this decision is lost to a daydream, which also puts off the next. */
  daydreams(tick: number): boolean {
    if (!chance(this.random, this.skill.daydreamChance * this.skill.decideSeconds)) return false;
    this.decidesAt = tick + ticks(between(this.random, DAYDREAM_SECONDS));
    return true;
  }
}
