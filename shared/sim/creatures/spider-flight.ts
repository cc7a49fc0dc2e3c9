import { clampInto } from "../../math/rect.ts";
import { advance, type Vec } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { silkNamed } from "../lookup.ts";
import { TICK_SECONDS, tuning } from "../tuning.ts";
import { gapToWeb, nearestPlace } from "../web/nearby.ts";
import type { Place, Spider, World } from "../world.ts";
import { appearAt } from "./body.ts";
import { kill } from "./death.ts";
import { finishLanding } from "./jumping.ts";

/** Where a flying spider would land if it let go now; null if it would fall. */
export const landingUnder = ({ web }: World, position: Vec): Place | null =>
  gapToWeb(web, position) <= tuning.flight.landingReach ? nearestPlace(web, position) : null;

export function flightTicksLeft(game: Game, { power, lingering }: Spider): number {
  const ends = [power, lingering].map((silk) => (silk && silkNamed(game, silk.id).traits?.flies ? silk.until : 0));
  return Math.max(...ends) - game.world.tick;
}

export function continueFlight(
  game: Game,
  spider: Spider,
  stick: Vec | null,
  button: "held" | "released" | "cancelled",
): void {
  const { world } = game;
  const { flies, speedFactor } = traitsOf(game, spider);
  if (flies && button === "held") {
    if (!stick) return;
    spider.facing = stick;
    spider.position = clampInto(
      world.web.frame,
      advance(spider.position, stick, tuning.flight.speed * speedFactor * TICK_SECONDS),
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
