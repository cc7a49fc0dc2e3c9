import { advance, distance, towards, type Vec } from "../../../math/vec.ts";
import { flightSpeed, flightTicksLeft, landingUnder } from "../../../sim/creatures/spider-flight.ts";
import { TICK_SECONDS, ticks } from "../../../sim/tuning.ts";
import { nearestPoint } from "../../../sim/web/nearby.ts";
import type { Spider } from "../../../sim/world.ts";
import type { FeastGame } from "../state.ts";

/** This much of a flight is kept back for finding a strand to land on. */
export const LANDING_TICKS = ticks(1.8);
/** However late the screen is, a leg shows on it within this long. */
const SHOWS_WITHIN_TICKS = ticks(0.45);

/** One flight. Its legs are timed, not flown by eye, so a bot that sees the screen late does not overshoot. */
export class Flight {
  private leg: { readonly way: Vec; readonly endsAt: number; readonly isLanding: boolean } | null = null;
  private looksAt = 0;

  constructor(private goal: Vec | null) {}

  /** The stick, null to hover, or that it is time to let go. */
  next(game: FeastGame, me: Spider): Vec | null | "land" {
    const { world } = game;
    const spareTicks = flightTicksLeft(game, me) - LANDING_TICKS;
    if (this.leg) {
      if (world.tick >= this.leg.endsAt || (spareTicks < 0 && !this.leg.isLanding)) this.leg = null;
      return this.leg?.way ?? null;
    }
    if (world.tick < this.looksAt || distance(me.position, me.previous) > 0) return null;
    const { goal } = this;
    if (!goal && landingUnder(world, me.position)) return "land";

    const stride = flightSpeed(game, me) * TICK_SECONDS;
    const range = Math.max(0, spareTicks) * stride;
    const farthest =
      goal && advance(me.position, towards(me.position, goal), Math.min(range, distance(me.position, goal)));
    const target = nearestPoint(world.web, farthest ?? me.position);
    const endsAt = world.tick + Math.floor(distance(me.position, target) / stride);
    this.leg = { way: towards(me.position, target), endsAt, isLanding: !goal };
    this.looksAt = world.tick + SHOWS_WITHIN_TICKS;
    this.goal = null;
    return this.leg.way;
  }
}
