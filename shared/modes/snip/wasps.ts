import { clampInto } from "../../math/rect.ts";
import { lowest } from "../../math/scalar.ts";
import { add, advance, distance, type Vec, vec } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import { whereIn } from "../../sim/creatures/body.ts";
import { directionOf, tiltOf } from "../../sim/creatures/stick.ts";
import { report } from "../../sim/events.ts";
import { entryOf } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPoint } from "../../sim/web/nearby.ts";
import type { Spider } from "../../sim/world.ts";
import { growthOf } from "../minigame.ts";
import { handicapOf, openScissors } from "./scissors.ts";
import { isCaught, isWasp, type SnipGame, type SnipWorld, survivorsIn } from "./state.ts";
import { snipTuning } from "./tuning.ts";

const { fallSeconds, fallDepth, speed, reach, assistedReach, warningSeconds, restSeconds } = snipTuning.wasp;

/** A wasp has one pair. They are out on the web, or it is resting, for as long as a spider could not jump. */
export const hasScissors = ({ tick }: SnipWorld, wasp: Spider): boolean => tick >= wasp.jumpReadyAt;

/** Where a spider stands, or is about to land. */
export const footholdOf = (spider: Spider): Vec => whereIn(0, spider);

export const rivalsOf = (world: SnipWorld, wasp: Spider): Spider[] =>
  survivorsIn(world).filter(({ team }) => team !== wasp.team);

const isInReach = (wasp: Spider, point: Vec): boolean =>
  distance(wasp.position, point) <= (wasp.assisted ? assistedReach : reach);

/** Whom a snip would be aimed at now. Changes nothing. */
export const victimOf = (world: SnipWorld, wasp: Spider): Spider | undefined =>
  lowest(
    rivalsOf(world, wasp).filter((rival) => isInReach(wasp, footholdOf(rival)) && !isCaught(world, rival)),
    (rival) => distance(wasp.position, footholdOf(rival)),
  );

export function moveWasps(game: SnipGame): void {
  const { world } = game;
  for (const spider of world.spiders) {
    const { locomotion, command } = spider;
    const notes = entryOf(world.mode.notes, spider.player);
    if (isWasp(spider)) {
      const stride = speed * growthOf(world) * tempoOf(world);
      spider.position = clampInto(world.web.frame, advance(spider.position, tiltOf(command), stride));
      spider.facing = directionOf(command) ?? spider.facing;
      if (command.presses > notes.presses && hasScissors(world, spider)) snip(game, spider);
    } else if (locomotion.kind === "dead" && world.tick >= locomotion.diedAt + ticks(fallSeconds)) rise(game, spider);
    notes.presses = command.presses;
  }
}

function rise(game: SnipGame, spider: Spider): void {
  const { web, tick } = game.world;
  spider.locomotion = { kind: "riding" };
  spider.position = clampInto(web.frame, add(spider.position, vec(0, fallDepth)));
  spider.previous = spider.position;
  spider.jumpReadyAt = tick + ticks(restSeconds);
  report(game, "rose", spider.position, { by: spider.player });
}

function snip(game: SnipGame, wasp: Spider): void {
  const { world } = game;
  const victim = victimOf(world, wasp);
  const at = victim ? footholdOf(victim) : nearestPoint(world.web, wasp.position);
  const seconds = warningSeconds * (victim ? handicapOf(world, victim) : 1);
  const scissors = isInReach(wasp, at) && openScissors(game, at, seconds, wasp);
  if (scissors) wasp.jumpReadyAt = scissors.snapsAt + ticks(restSeconds);
  else game.events.push({ type: "refused", at: wasp.position, player: wasp.player, reason: "no-target" });
}
