// On a gold ring the button jumps across the corner by itself, and the cannon needs no walking to finish it.

import { distance, mix, towards } from "../../math/vec.ts";
import { isHeld } from "../../protocol/command.ts";
import { standAt } from "../../sim/creatures/body.ts";
import { tryJump } from "../../sim/creatures/jumping.ts";
import { claimByWalking } from "../../sim/creatures/markings.ts";
import type { ModeAction } from "../../sim/game.ts";
import { footingOf } from "../../sim/web/graph.ts";
import { nearestPlace, strandsWithin } from "../../sim/web/nearby.ts";
import type { Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { cornerFor } from "./corners.ts";
import { type BlightGame, type BlightWorld, builderOf, type Corner } from "./state.ts";

/** A spider this near a ring is on it. That is generous, because nobody stops a thumb on the spot. */
const RING_REACH = 70;

const BUTTON: ModeAction<BlightGame> = {
  label: msg("blight.button.build"),
  how: msg("blight.button.how.build"),
  onPress: build,
};

export const buildAction = ({ world }: BlightGame, spider: Spider): ModeAction<BlightGame> | undefined =>
  builderOf(world, spider).isOnRing ? BUTTON : undefined;

export function cornerUnder(world: BlightWorld, spider: Spider): Corner | undefined {
  const isInReach = ({ from }: Corner): boolean => distance(from, spider.position) < RING_REACH;
  const corner = footingOf(spider) && world.mode.corners.some(isInReach) && cornerFor(world, spider);
  return corner && isInReach(corner) ? corner : undefined;
}

/** The button never changes its use under a thumb that is holding it. */
export function readyToBuild(game: BlightGame, spider: Spider): void {
  const builder = builderOf(game.world, spider);
  if (!isHeld(spider.command)) builder.isOnRing = cornerUnder(game.world, spider) !== undefined;
}

function build(game: BlightGame, spider: Spider): void {
  const { world } = game;
  const corner = cornerUnder(world, spider);
  if (!corner) return;
  const { knot, from, to } = corner;
  standAt(world, spider, nearestPlace(world.web, from));
  tryJump(game, spider, towards(from, to));
  if (footingOf(spider)) return;
  for (const end of [from, to])
    for (const side of strandsWithin(world.web, mix(knot, end, 0.5), 1)) claimByWalking(game, side, spider);
  world.mode.corners = world.mode.corners.filter((other) => other !== corner);
}
