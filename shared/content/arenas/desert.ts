import { between, type Range } from "../../math/random.ts";
import { pointIn } from "../../math/rect.ts";
import { advance, towards } from "../../math/vec.ts";
import { shoveAround } from "../../sim/creatures/shove.ts";
import type { Arena, Game } from "../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import type { Prop } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { weaveOrb } from "../webs/orb.ts";
import { addProp, anchorRing } from "./props.ts";

const CACTI = 4;

export const DUST = {
  kind: "dust",
  /** More clouds than this hide too much of the web. */
  clouds: 2,
  radius: 150,
  gustEverySeconds: [7, 10] as Range,
  warningSeconds: 1,
  gustSeconds: 1.2,
  gustSpeed: 260,
};

export const desert: Arena = {
  id: "desert",
  name: msg("arena.desert"),
  twist: msg("tv.twist.desert"),
  weave: weaveOrb,
  furnish(game) {
    for (const position of anchorRing(game, CACTI)) addProp(game, "cactus", position);
    for (let cloud = 0; cloud < DUST.clouds; cloud++) {
      const position = pointIn(game.world.web.frame, 0.4 + 0.2 * cloud, 0.35 + 0.3 * cloud);
      planGust(game, addProp(game, DUST.kind, position, { radius: DUST.radius, hides: true }));
    }
  },
  tick(game) {
    for (const prop of game.world.props) if (prop.kind === DUST.kind) blow(game, prop);
  },
};

/** It heads for somewhere well inside the frame, so it never leaves. */
function planGust({ world }: Game, cloud: Prop): void {
  const { random } = world;
  cloud.direction = towards(
    cloud.position,
    pointIn(world.web.frame, between(random, [0.15, 0.85]), between(random, [0.4, 0.6])),
  );
  cloud.actsAt += ticks(between(random, DUST.gustEverySeconds));
}

function blow(game: Game, cloud: Prop): void {
  const gusting = game.world.tick - cloud.actsAt;
  if (gusting < 0) return;
  if (gusting === 0) shoveAround(game, cloud.position, cloud.radius * 1.3, () => cloud.direction);
  cloud.position = advance(cloud.position, cloud.direction, DUST.gustSpeed * TICK_SECONDS);
  if (gusting >= ticks(DUST.gustSeconds)) planGust(game, cloud);
}
