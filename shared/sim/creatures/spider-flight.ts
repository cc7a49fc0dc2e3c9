import { clampInto } from "../../math/rect.ts";
import { advance, type Vec } from "../../math/vec.ts";
import { kill } from "../death.ts";
import { effectsOn, traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { silkNamed } from "../lookup.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { strandUnder } from "../web/graph.ts";
import { gapToWeb, nearestPlace } from "../web/nearby.ts";
import type { Place, Spider, World } from "../world.ts";
import { appearAt } from "./body.ts";
import { finishLanding } from "./jumping.ts";

/** Where a flying spider would land if it let go now; null if it would fall. */
export const landingUnder = ({ web }: World, position: Vec): Place | null =>
  gapToWeb(web, position) <= tuning.flight.landingReach ? nearestPlace(web, position) : null;

export const flightSpeed = (game: Game, spider: Spider): number =>
  tuning.flight.speed * traitsOf(game, spider).speedFactor;

export function flightTicksLeft(game: Game, { power, lingering }: Spider): number {
  const ends = [power, lingering].map((silk) => (silk && silkNamed(game, silk.id).traits?.flies ? silk.until : 0));
  return Math.max(...ends) - game.world.tick;
}

export function takeOff(game: Game, spider: Spider): void {
  const strand = strandUnder(game.world.web, spider);
  const effects = effectsOn(game, spider);
  spider.locomotion = { kind: "flying" };
  spider.shove = null;
  if (strand) for (const effect of effects) effect.onLeaveStrand?.(game, spider, strand);
}

/** Call before a spider's power is replaced. One that is flying on it gets the usual warning, and no sudden fall. */
export function keepAloft(game: Game, spider: Spider): void {
  const { power, locomotion } = spider;
  if (locomotion.kind !== "flying" || !power || !silkNamed(game, power.id).traits?.flies) return;
  const ticksLeft = Math.min(flightTicksLeft(game, spider), ticks(tuning.silk.powerWarningSeconds));
  spider.lingering = { id: power.id, until: game.world.tick + ticksLeft };
}

export function continueFlight(
  game: Game,
  spider: Spider,
  stick: Vec | null,
  button: "held" | "released" | "cancelled",
): void {
  const { world } = game;
  if (traitsOf(game, spider).flies && button === "held") {
    if (!stick) return;
    spider.facing = stick;
    spider.position = clampInto(
      world.web.frame,
      advance(spider.position, stick, flightSpeed(game, spider) * TICK_SECONDS),
    );
    return;
  }
  // A phone call is not the player's mistake, so a cancelled flight always lands.
  const place =
    button === "cancelled" ? nearestPlace(world.web, spider.position) : landingUnder(world, spider.position);
  if (!place) {
    kill(game, spider);
    return;
  }
  appearAt(world, spider, place);
  finishLanding(game, spider, true);
}
