import { highest } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { distance, dot, pointOf, subtract } from "../../../math/vec.ts";
import { standAt } from "../../../sim/creatures/body.ts";
import { slide } from "../../../sim/creatures/walking.ts";
import type { ModeAction } from "../../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../../sim/tuning.ts";
import { strandsUnder } from "../../../sim/web/graph.ts";
import { nearestPlace } from "../../../sim/web/nearby.ts";
import type { Spider } from "../../../sim/world.ts";
import { smash } from "./shelves.ts";
import { holds } from "./stages.ts";
import type { Dash, Shop, ShopGame, ShopShelf, ShopState } from "./state.ts";
import { announce, isStanding } from "./state.ts";
import { beside, COMPASS, middleOfTile, tileUnder } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const {
  dash: DASH,
  layout: { tileSize },
} = shopTuning;

/** "bash" is a leap with no aisle beyond it: into a shelf, and back. */
export type DashPlan =
  | { readonly kind: "along"; readonly direction: Vec; readonly from: Vec }
  | { readonly kind: "leap" | "bash"; readonly to: Vec; readonly shelves: readonly ShopShelf[] };

/** What a dash would do now, or null if it has nowhere to go. Changes nothing. */
export function planDash({ world }: ShopGame, spider: Spider, stick: Vec): DashPlan | null {
  const { web, mode } = world;
  const way = highest(COMPASS, (other) => dot(other, stick)) ?? COMPASS[0];
  const tile = tileUnder(spider.position);
  if (tile === undefined) return null;
  const ahead = beside(tile, way);
  const isOnIt = strandsUnder(web, spider).some(({ direction }) => Math.abs(dot(direction, way)) > 0.5);
  const leadsOn = ahead !== undefined && mode.layout.aisles[tile]?.includes(ahead);
  // From anywhere on a junction's tile, because no thumb stops on the knot.
  if (leadsOn) return { kind: "along", direction: way, from: isOnIt ? spider.position : middleOfTile(tile) };
  if (isOnIt && dot(subtract(middleOfTile(tile), spider.position), way) > tileSize / 4)
    return { kind: "along", direction: way, from: spider.position };

  const shelves: ShopShelf[] = [];
  for (
    let next = ahead, steps = 1;
    next !== undefined && steps <= DASH.longestLeap;
    next = beside(next, way), steps++
  ) {
    const middle = middleOfTile(next);
    if (mode.layout.aisles[next]?.length) return { kind: "leap", to: middle, shelves };
    shelves.push(...mode.shelves.filter((shelf) => isStanding(shelf) && distance(shelf, middle) < 1));
  }
  const [nearest] = shelves;
  return nearest && holds(world, "smash") && distance(nearest, middleOfTile(tile)) < 1.5 * tileSize
    ? { kind: "bash", to: spider.position, shelves: [nearest] }
    : null;
}

export const DASH_ACTION: ModeAction<ShopState> = { verb: "dash", how: "Point, and tap", onPress: dash };

/** A spider's points are its charges. One that would go nowhere costs nothing. */
function dash(game: ShopGame, spider: Spider, stick: Vec | null): void {
  const { world } = game;
  const { player: by, position } = spider;
  const plan = spider.points > 0 && planDash(game, spider, stick ?? spider.facing);
  if (spider.points === 0) announce(game, "noCharge", position, { by });
  else if (!plan) game.events.push({ type: "refused", at: position, player: by, reason: "no-room" });
  if (!plan) return;
  spider.points--;
  spider.tally.jumps++;
  announce(game, "dashed", position, { by });
  world.mode.dashes.set(by, {
    direction: plan.kind === "along" ? plan.direction : null,
    startedAt: world.tick,
    hitsLeft: DASH.mostHits,
  });
  if (plan.kind === "along") {
    standAt(world, spider, nearestPlace(world.web, plan.from));
    return;
  }
  const from = plan.kind === "bash" && plan.shelves[0] ? pointOf(plan.shelves[0]) : position;
  spider.position = from;
  spider.locomotion = { kind: "jumping", from, to: plan.to, spins: false, paid: 0 };
  if (holds(world, "smash")) for (const shelf of plan.shelves) smash(game, shelf, by);
}

/** What is left of a dash along an aisle, from 1 down to 0. */
export function burstOf({ mode, tick }: Shop, { player }: Spider): number {
  const dashing = mode.dashes.get(player);
  return dashing?.direction ? Math.max(0, 1 - (tick - dashing.startedAt) / ticks(DASH.seconds)) : 0;
}

/** The dash that a spider is in, while it has hits left. A leap still hits as it lands. */
export function dashOf({ world, events }: ShopGame, spider: Spider): Dash | undefined {
  const dashing = world.mode.dashes.get(spider.player);
  const isGoing =
    burstOf(world, spider) > 0 ||
    spider.locomotion.kind === "jumping" ||
    events.some((event) => event.type === "landed" && event.player === spider.player);
  return isGoing && dashing?.hitsLeft ? dashing : undefined;
}

export function carryOnDashing(game: ShopGame, spider: Spider): void {
  const dashing = game.world.mode.dashes.get(spider.player);
  const burst = burstOf(game.world, spider);
  if (!dashing?.direction || burst === 0) return;
  // It does not wait at turnings.
  if (spider.locomotion.kind === "knot") spider.locomotion.hold = null;
  slide(game, spider, dashing.direction, DASH.speed * burst * TICK_SECONDS);
}
