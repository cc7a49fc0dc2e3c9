import { between, type Range } from "../../math/random.ts";
import { pointIn } from "../../math/rect.ts";
import { distance, scale, towards } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import type { Arena, Game } from "../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { nudgeKnots } from "../../sim/web/edit.ts";
import { knotsWithin } from "../../sim/web/nearby.ts";
import type { Prop } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { weaveOrb } from "../webs/orb.ts";
import { addProp } from "./props.ts";

export const RIPPLE = {
  kind: "ripple",
  everySeconds: [4, 7] as Range,
  warningSeconds: 1,
  speed: 240,
  maxRadius: 620,
  /** The crest pushes a pad out, and the trough behind it draws the pad most of the way back. */
  crestWidth: 90,
  pushSpeed: 70,
  drawBack: 0.7,
  /** Moving knots is costly, and 30 times a second looks smooth. */
  everyTicks: 2,
};

export const pond: Arena = {
  id: "pond",
  name: msg("arena.pond"),
  twist: msg("tv.twist.pond"),
  effect: { traits: { slideSeconds: 0.08 } },
  weave: weaveOrb,
  furnish(game) {
    dropPebble(game, addProp(game, RIPPLE.kind, pointIn(game.world.web.frame, 0.5, 0.5)));
  },
  tick(game) {
    for (const ripple of game.world.props) spread(game, ripple);
  },
};

function dropPebble({ world }: Game, ripple: Prop): void {
  const { random } = world;
  ripple.position = pointIn(world.web.frame, between(random, [0.15, 0.85]), between(random, [0.2, 0.8]));
  ripple.radius = 0;
  ripple.actsAt = world.tick + ticks(between(random, RIPPLE.everySeconds)) + warningTicks(world, RIPPLE.warningSeconds);
}

function spread(game: Game, ripple: Prop): void {
  const { world } = game;
  if (world.tick < ripple.actsAt) return;
  ripple.radius += RIPPLE.speed * TICK_SECONDS;
  if (ripple.radius > RIPPLE.maxRadius + 2 * RIPPLE.crestWidth) dropPebble(game, ripple);
  if (world.tick % RIPPLE.everyTicks !== 0) return;
  const nudges = knotsWithin(world.web, ripple.position, Math.min(ripple.radius, RIPPLE.maxRadius)).flatMap((knot) => {
    const crestsBehind = (ripple.radius - distance(knot, ripple.position)) / RIPPLE.crestWidth;
    const push = RIPPLE.pushSpeed * RIPPLE.everyTicks * TICK_SECONDS * (crestsBehind < 1 ? 1 : -RIPPLE.drawBack);
    return crestsBehind < 2 ? [{ knot, by: scale(towards(ripple.position, knot), push) }] : [];
  });
  nudgeKnots(world, nudges);
}
