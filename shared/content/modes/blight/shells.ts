import type { Vec } from "../../../math/vec.ts";
import { distance, mix, pointOf } from "../../../math/vec.ts";
import { warningTicks } from "../../../sim/casting.ts";
import { kill } from "../../../sim/creatures/death.ts";
import { footingOf } from "../../../sim/web/graph.ts";
import { strandsWithin } from "../../../sim/web/nearby.ts";
import { harmNest } from "./nest.ts";
import type { BlightGame, Shell } from "./state.ts";
import { announce, scaleOf } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { flightSeconds, blastRadius, wear, harm } = blightTuning.shell;

export function lobShell(game: BlightGame, from: Vec, to: Vec): void {
  const { world } = game;
  const landsAt = world.tick + warningTicks(world, flightSeconds);
  world.mode.shells.push({
    x: from.x,
    y: from.y,
    from: pointOf(from),
    to: pointOf(to),
    firedAt: world.tick,
    landsAt,
    health: 1,
  });
  announce(game, "lobbed", from);
}

/** How far through its flight a shell is at `tick`, from 0 to 1. */
export const flightOf = ({ firedAt, landsAt }: Shell, tick: number): number => (tick - firedAt) / (landsAt - firedAt);

export function moveShells(game: BlightGame): void {
  const { mode, tick } = game.world;
  for (const shell of mode.shells) {
    Object.assign(shell, mix(shell.from, shell.to, flightOf(shell, tick)));
    if (tick >= shell.landsAt) burst(game, shell);
  }
}

function burst(game: BlightGame, shell: Shell): void {
  const { world } = game;
  const { to } = shell;
  shell.health = 0;
  announce(game, "shelled", to);
  for (const strand of strandsWithin(world.web, to, blastRadius)) {
    if (strand.claim) strand.wear += wear / Math.sqrt(scaleOf(world));
  }
  for (const spider of world.spiders) {
    if (footingOf(spider) && world.tick >= spider.safeUntil && distance(spider.position, to) <= blastRadius)
      kill(game, spider);
  }
  if (distance(to, world.mode.nest) <= blightTuning.nest.radius) harmNest(game, harm / scaleOf(world));
}
