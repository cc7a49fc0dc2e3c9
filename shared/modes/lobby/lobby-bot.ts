import { type Errand, ErrandBot } from "../../bots/errand-bot.ts";
import type { Terrain } from "../../bots/terrain.ts";
import { pick } from "../../math/random.ts";
import { distance } from "../../math/vec.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import type { LobbyGame } from "./lobby.ts";

const ARRIVED = 40;
const PATIENCE_TICKS = ticks(2);

/** It strolls from place to place, so that the room can see that it is there. */
export class LobbyBot extends ErrandBot<LobbyGame> {
  private goal: Errand["spot"] | null = null;
  private changesMindAt = 0;

  protected errands({ world }: LobbyGame, me: Spider, { spots }: Terrain): Errand[] {
    const { goal } = this;
    // The island cannot be walked to, so no goal is kept for long.
    if (!goal || !spots.includes(goal) || distance(goal, me.position) < ARRIVED || world.tick >= this.changesMindAt) {
      this.goal = pick(this.random, spots);
      this.changesMindAt = world.tick + PATIENCE_TICKS;
    }
    return this.goal ? [{ spot: this.goal, worth: 1 }] : [];
  }
}
