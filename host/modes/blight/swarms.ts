import { clamp } from "../../../shared/math/scalar.ts";
import { advance, distance, towards, type Vec } from "../../../shared/math/vec.ts";
import { isInSight } from "../../../shared/modes/blight/fog.ts";
import { flies, isOut } from "../../../shared/modes/blight/pests.ts";
import type { BlightGame, BlightWorld, Pest } from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { type Frame, stepAt } from "../../view/frame.ts";
import { type Minion, pestPicture } from "./art/pests.ts";

/** A pest is hidden by one of its kind that is nearer than this. */
const ROOM: Record<Minion, number> = { mite: 84, midge: 110, slug: 120, mortar: 125 };
/** One that is showing keeps its place in this share of the room, so that a swarm does not flicker. */
const SQUEEZE = 0.8;
const GROWTH = { each: 0.025, most: 1.25, perSecond: 5 };
/** Fog only dims a pest, because a veil would grey out the whole place. */
const FOG = { tint: 0xd9d0e6, lookEveryTicks: ticks(0.25) };
/** The eggs are drawn larger than the nest is, so pests near them are drawn farther out. */
const NEST_MARGIN = { most: 55, within: 330, fullAt: 110 };
const LUNGE = 9;

interface Shown {
  readonly pest: Pest;
  readonly kind: Minion;
  hides: number;
  size: number;
  isInFog: boolean;
  lookAt: number;
}

/** A heap of pests would be a smear, so a few stand for it, and are larger for those that they hide. */
export class Swarms {
  private shown = new Map<Pest, Shown>();

  draw(frame: Frame, { world }: BlightGame): void {
    this.choose(world.mode.pests.filter(isOut));
    for (const shown of this.shown.values()) drawPest(frame, world, shown);
  }

  private choose(pests: readonly Pest[]): void {
    const before = this.shown;
    const chosen: Shown[] = [];
    for (const pest of [...pests.filter((one) => before.has(one)), ...pests.filter((one) => !before.has(one))]) {
      const { kind } = pest;
      if (kind === "queen") continue;
      const known = before.get(pest);
      const room = ROOM[kind] * (known ? SQUEEZE : 1);
      const cover = chosen.find((other) => other.kind === kind && distance(other.pest, pest) < room);
      if (cover) cover.hides++;
      else chosen.push({ pest, kind, size: 0.6, isInFog: false, lookAt: 0, ...known, hides: 0 });
    }
    this.shown = new Map(chosen.map((shown) => [shown.pest, shown]));
  }
}

function drawPest(frame: Frame, world: BlightWorld, shown: Shown): void {
  const { layers, blend, elapsed } = frame;
  const { pest, kind, hides } = shown;
  const most = GROWTH.perSecond * elapsed;
  shown.size += clamp(Math.min(GROWTH.most, 1 + GROWTH.each * hides) - shown.size, -most, most);
  if (world.tick >= shown.lookAt)
    Object.assign(shown, { isInFog: !isInSight(world, pest), lookAt: world.tick + FOG.lookEveryTicks });
  const step = stepAt(frame, flies(pest) ? 14 : 6, pest.queueGap);
  const at = advance(pest, pest.facing, pest.isGnawing ? LUNGE * step : (blend - 1) * pest.stride);
  layers.bugs.draw(pestPicture(kind)(step), clearOfEggs(at, world.mode.nest), {
    scale: pest.facing.x < 0 ? -shown.size : shown.size,
    scaleY: shown.size,
    tint: shown.isInFog ? FOG.tint : 0xffffff,
  });
}

export function clearOfEggs(point: Vec, nest: Vec): Vec {
  const { most, within, fullAt } = NEST_MARGIN;
  const nearness = clamp((within - distance(point, nest)) / (within - fullAt), 0, 1);
  return nearness > 0 ? advance(point, towards(nest, point), most * nearness) : point;
}
