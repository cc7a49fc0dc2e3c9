import { grown } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { vec } from "../../../shared/math/vec.ts";
import { isInSight } from "../../../shared/modes/blight/fog.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { SHARED_LAYOUT } from "../../../shared/modes/together/field.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Frame } from "../../view/frame.ts";
import { across, along } from "../../view/scenery/layout.ts";
import { FOG_PUFF } from "./art/defences.ts";

const SPACING = 120;
const LOOK_EVERY_TICKS = ticks(0.25);
/** Puffs overlap, so this veils the pests and still lets the place show through. */
const OPACITY = 0.17;
const FADE_PER_SECOND = 1.6;
const { frame: bounds } = SHARED_LAYOUT;

/** The fog is a grid of puffs, each of which fades as the team's silk comes near it. */
export class Fog {
  private readonly puffs = across(grown(bounds, -85), 0, SPACING).flatMap(({ x }) =>
    along(vec(x, bounds.top + 85), vec(x, bounds.bottom - 85), SPACING).map((at) => ({
      ...at,
      isThick: true,
      thickness: 1,
    })),
  );
  private lookedAt: number | null = null;
  private seconds = 0;

  draw({ layers, seconds, isCalm }: Frame, { world }: BlightGame): void {
    const fade = this.lookedAt === null ? 1 : FADE_PER_SECOND * (seconds - this.seconds);
    this.seconds = seconds;
    if (this.lookedAt === null || world.tick >= this.lookedAt + LOOK_EVERY_TICKS) {
      this.lookedAt = world.tick;
      for (const puff of this.puffs) puff.isThick = !isInSight(world, puff);
    }
    for (const [index, puff] of this.puffs.entries()) {
      puff.thickness = clamp(puff.thickness + (puff.isThick ? fade : -fade), 0, 1);
      if (puff.thickness === 0) continue;
      const rotation = index * 2.4 + (isCalm ? 0 : seconds * (index % 2 ? 0.06 : -0.05));
      layers.haze.draw(FOG_PUFF, puff, {
        alpha: OPACITY * puff.thickness,
        scale: 1.2 + 0.25 * Math.sin(index * 7),
        rotation,
      });
    }
  }
}
