import { scale } from "../../math/vec.ts";
import type { Game, Silk } from "../../sim/game.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { nudgeKnots } from "../../sim/web/edit.ts";
import { lightFuse } from "../../sim/web/fuses.ts";
import { knotOf, strandUnder } from "../../sim/web/graph.ts";
import type { Creature } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";

const family = "web";
const ERASER = "eraser";
/** Long enough to see, and for a follower to scramble off a short strand. */
const FRAGILE_WARNING_SECONDS = 0.8;
const BOMB_SECONDS = 5;
/** Moving knots is costly, so it is done on every few ticks, and all bearers share those ticks. */
const SAG = { speed: 22, everyTicks: 4, leastLength: 70 };

function lightBomb(game: Game, bearer: Creature, spared: Creature | null): void {
  const strand = bearer.kind === "spider" && strandUnder(game.world.web, bearer);
  if (strand) lightFuse(game, strand, BOMB_SECONDS, spared);
}

export const webSilks = {
  strong: {
    id: "strong",
    name: msg("silk.strong"),
    does: msg("silk.strong.does"),
    family,
    strand: { is: "indestructible" },
    lentTo: "underfoot",
  },
  fragile: {
    id: "fragile",
    name: msg("silk.fragile"),
    does: msg("silk.fragile.does"),
    family,
    harms: true,
    onLeaveStrand: (game, bearer, strand) => lightFuse(game, strand, FRAGILE_WARNING_SECONDS, bearer),
  },
  timeBomb: {
    id: "time-bomb",
    name: msg("silk.time-bomb"),
    does: msg("silk.time-bomb.does", { seconds: BOMB_SECONDS }),
    family,
    harms: true,
    onTick: (game, bearer) => lightBomb(game, bearer, null),
    asPower: { onTick: (game, bearer) => lightBomb(game, bearer, bearer) },
  },
  featherlight: {
    id: "featherlight",
    name: msg("silk.featherlight"),
    does: msg("silk.featherlight.does"),
    family,
    onTick({ world }, bearer) {
      const strand = bearer.kind === "spider" && world.tick % SAG.everyTicks === 0 && strandUnder(world.web, bearer);
      if (!strand || strand.length <= SAG.leastLength) return;
      const pull = scale(strand.direction, SAG.speed * SAG.everyTicks * TICK_SECONDS);
      nudgeKnots(world, [
        { knot: knotOf(world.web, strand.a), by: pull },
        { knot: knotOf(world.web, strand.b), by: scale(pull, -1) },
      ]);
    },
  },
  eraser: {
    id: ERASER,
    name: msg("silk.eraser"),
    does: msg("silk.eraser.does"),
    family,
    // It clings to the feet, or as silk it would have nothing to wipe but itself.
    lingerSeconds: 3,
    onTick({ world }, bearer) {
      const strand = strandUnder(world.web, bearer);
      if (strand?.silk && strand.silk.id !== ERASER) strand.silk = null;
    },
  },
} as const satisfies Record<string, Silk>;
