import type { Vec } from "../../math/vec.ts";
import { distance, mix, pointOf } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { kill } from "../../sim/death.ts";
import { report } from "../../sim/events.ts";
import { footingOf } from "../../sim/web/graph.ts";
import { strandsWithin } from "../../sim/web/nearby.ts";
import { harmNest } from "./nest.ts";
import type { BlightGame, Shell } from "./state.ts";
import { partyScaleOf } from "./state.ts";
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
  report(game, "lobbed", from);
}

/** This runs from 0 when the shell is fired to 1 when it lands. */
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
  report(game, "shelled", to);
  for (const strand of strandsWithin(world.web, to, blastRadius)) {
    if (strand.claim) strand.wear += wear / Math.sqrt(partyScaleOf(world));
  }
  for (const spider of world.spiders) {
    const isHit = footingOf(spider) && world.tick >= spider.safeUntil && distance(spider.position, to) <= blastRadius;
    if (isHit && !bump(game, spider, to)) kill(game, spider);
  }
  if (distance(to, world.mode.nest) <= blightTuning.nest.radius) harmNest(game, harm / partyScaleOf(world));
}
