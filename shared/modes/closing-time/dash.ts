import { highest, lowest } from "../../math/scalar.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { advance, distance, dot, pointOf, subtract, type Vec } from "../../math/vec.ts";
import { snapsOf } from "../../sim/creatures/assist.ts";
import { standAt } from "../../sim/creatures/body.ts";
import { hasJustLanded } from "../../sim/creatures/jumping.ts";
import { directionOf } from "../../sim/creatures/stick.ts";
import { slide } from "../../sim/creatures/walking.ts";
import { report } from "../../sim/events.ts";
import type { ModeAction } from "../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { footingOf, strandsUnder } from "../../sim/web/graph.ts";
import { gapToWeb, nearestPlace } from "../../sim/web/nearby.ts";
import type { Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { byPlayers } from "../together/scaling.ts";
import { hasBegun } from "./periods.ts";
import { smash } from "./shelves.ts";
import {
  assistantOf,
  type Customer,
  type Dash,
  isStanding,
  isTouchable,
  type Shelf,
  type Shop,
  type ShopGame,
  touchRadiusOf,
  tradeOf,
} from "./state.ts";
import { beside, COMPASS, middleOfTile, tileUnder } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const {
  dash: DASH,
  layout: { tileSize },
} = shopTuning;

/** "bash" is a leap with no aisle beyond it: into a shelf, and back. */
export type DashPlan =
  | { readonly kind: "along"; readonly direction: Vec; readonly from: Vec }
  | { readonly kind: "leap" | "bash"; readonly to: Vec; readonly shelves: readonly Shelf[] };

/** What a dash would do now, or null if it has nowhere to go. Changes nothing. */
export function planDash({ world }: ShopGame, spider: Spider, stick: Vec): DashPlan | null {
  const { web, mode } = world;
  const way = highest(COMPASS, (other) => dot(other, stick)) ?? COMPASS[0];
  const tile = tileUnder(spider.position);
  if (tile === undefined) return null;
  const ahead = beside(tile, way);
  const isOnIt = strandsUnder(web, spider).some(({ direction }) => Math.abs(dot(direction, way)) > 0.5);
  const leadsOn = ahead !== undefined && mode.layout.aisles[tile]?.includes(ahead);
  // A dash may start anywhere on a junction's tile, because no thumb stops on the knot.
  if (leadsOn) return { kind: "along", direction: way, from: isOnIt ? spider.position : middleOfTile(tile) };
  if (isOnIt && dot(subtract(middleOfTile(tile), spider.position), way) > tileSize / 4)
    return { kind: "along", direction: way, from: spider.position };

  const shelves: Shelf[] = [];
  for (
    let next = ahead, steps = 1;
    next !== undefined && steps <= DASH.longestLeapTiles;
    next = beside(next, way), steps++
  ) {
    const middle = middleOfTile(next);
    if (mode.layout.aisles[next]?.length) return { kind: "leap", to: middle, shelves };
    shelves.push(...mode.shelves.filter((shelf) => isStanding(shelf) && distance(shelf, middle) < 1));
  }
  const [nearest] = shelves;
  return nearest && hasBegun(world, "smash") && distance(nearest, middleOfTile(tile)) < 1.5 * tileSize
    ? { kind: "bash", to: spider.position, shelves: [nearest] }
    : null;
}

/** The customers whom a planned dash would run into, if they stood still. */
export function struckBy(game: ShopGame, spider: Spider, plan: DashPlan): Customer[] {
  const { world } = game;
  const end = plan.kind === "along" ? endOfAisle(world, plan.from, plan.direction) : plan.to;
  return world.mode.customers.filter(
    (customer) =>
      isTouchable(customer) && distanceToSegment(spider.position, end, customer.position) < touchRadiusOf(game, spider),
  );
}

function endOfAisle({ web }: Shop, from: Vec, way: Vec): Vec {
  let reach = DASH.sureRange;
  while (reach > 0 && gapToWeb(web, advance(from, way, reach)) > 1) reach -= DASH.sureRange / 5;
  return advance(from, way, reach);
}

function strikes(game: ShopGame, spider: Spider, way: Vec): boolean {
  const plan = planDash(game, spider, way);
  return plan !== null && struckBy(game, spider, plan).length > 0;
}

/** A dash that would miss snaps to a customer as a jump does. With assist and no aim, it finds one on any side. */
function dashWayOf(game: ShopGame, spider: Spider, stick: Vec | null): Vec {
  const aim = stick ?? spider.facing;
  const targets = game.world.mode.customers.filter(isTouchable).map(({ position }) => position);
  const others = stick ? snapsOf(spider, stick, targets) : spider.assisted ? COMPASS : [];
  return [aim, ...others].find((way) => strikes(game, spider, way)) ?? aim;
}

/** The customer whom a press would hit first, as things stand. */
export function dashTargetOf(game: ShopGame, spider: Spider): Customer | undefined {
  if (assistantOf(game.world, spider).charges === 0 || !footingOf(spider)) return undefined;
  const plan = planDash(game, spider, dashWayOf(game, spider, directionOf(spider.command)));
  return lowest(plan ? struckBy(game, spider, plan) : [], ({ position }) => distance(position, spider.position));
}

const DASH_ACTION: ModeAction<ShopGame> = {
  label: msg("closing-time.button.dash"),
  how: msg("closing-time.button.how.dash"),
  onPress: dash,
};

const SPENT_ACTION = { ...DASH_ACTION, how: msg("closing-time.button.how.no-bolt"), isIdle: true };

export const dashAction = (world: Shop, spider: Spider): ModeAction<ShopGame> =>
  assistantOf(world, spider).charges > 0 ? DASH_ACTION : SPENT_ACTION;

/** A dash that would go nowhere costs no charge. */
function dash(game: ShopGame, spider: Spider, stick: Vec | null): void {
  const { world } = game;
  const { player: by, position } = spider;
  const assistant = assistantOf(world, spider);
  const plan = assistant.charges > 0 && planDash(game, spider, dashWayOf(game, spider, stick));
  if (assistant.charges === 0) report(game, "noCharge", position, { by });
  else if (!plan) game.events.push({ type: "refused", at: position, player: by, reason: "no-room" });
  if (!plan) return;
  assistant.charges--;
  spider.tally.jumps++;
  report(game, "dashed", position, { by });
  assistant.latestDash = {
    direction: plan.kind === "along" ? plan.direction : null,
    startedAt: world.tick,
    hitsLeft: byPlayers(world, tradeOf(world).dashHits),
  };
  if (plan.kind === "along") {
    standAt(world, spider, nearestPlace(world.web, plan.from));
    return;
  }
  const from = plan.kind === "bash" && plan.shelves[0] ? pointOf(plan.shelves[0]) : position;
  spider.position = from;
  spider.locomotion = { kind: "jumping", from, to: plan.to, spins: false, paid: 0 };
  if (hasBegun(world, "smash")) for (const shelf of plan.shelves) smash(game, shelf, by);
}

/** An assisted spider that walks into a customer needs no button. */
export function dashUnasked(game: ShopGame, spider: Spider): void {
  const isReady = spider.assisted && assistantOf(game.world, spider).charges > 0 && footingOf(spider);
  if (!isReady || dashStrengthOf(game.world, spider) > 0 || dashOf(game, spider)) return;
  const way = [spider.facing, ...COMPASS].find((other) => strikes(game, spider, other));
  if (way) dash(game, spider, way);
}

/** A dash along an aisle fades from 1 to 0. */
export function dashStrengthOf(world: Shop, spider: Spider): number {
  const dashing = assistantOf(world, spider).latestDash;
  return dashing?.direction ? Math.max(0, 1 - (world.tick - dashing.startedAt) / ticks(DASH.seconds)) : 0;
}

/** The dash that a spider is in, while it has hits left. A leap still hits as it lands. */
export function dashOf(game: ShopGame, spider: Spider): Dash | undefined {
  const { world } = game;
  const dashing = assistantOf(world, spider).latestDash;
  const isGoing =
    dashStrengthOf(world, spider) > 0 || spider.locomotion.kind === "jumping" || hasJustLanded(game, spider);
  return isGoing && dashing?.hitsLeft ? dashing : undefined;
}

export function carryOnDashing(game: ShopGame, spider: Spider): void {
  const dashing = assistantOf(game.world, spider).latestDash;
  const strength = dashStrengthOf(game.world, spider);
  if (!dashing?.direction || strength === 0) return;
  // It does not wait at turnings.
  if (spider.locomotion.kind === "knot") spider.locomotion.hold = null;
  slide(game, spider, dashing.direction, DASH.speed * strength * TICK_SECONDS);
}
