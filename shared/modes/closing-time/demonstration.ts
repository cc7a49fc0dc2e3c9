import { add, vec } from "../../math/vec.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import type { Demonstration, Script } from "../demonstration.ts";
import { addCustomer } from "./customers.ts";
import { LEVELS, type ShopOptions } from "./options.ts";
import { startOf } from "./periods.ts";
import { assistantOf, type Customer, isTouchable, type ShopGame, type ShopHappening } from "./state.ts";
import { middleOfTile } from "./tiles.ts";

/** A touch is enough for this long, and then the dash begins. */
const TOUCH_TICKS = ticks(2);
const LEFT = vec(-1, 0);

/** It has filled its trolley, and is this many tiles to the left of the till. */
function addPayer(game: ShopGame, tiles: number): Customer {
  const next = game.world.mode.layout.checkout - tiles;
  const position = middleOfTile(next);
  const customer = addCustomer(game, "regular");
  customer.basket.push("jam", "cheese", "honey");
  return Object.assign(customer, {
    position,
    previous: position,
    next,
    targetShelf: null,
    activity: { kind: "walking" },
  });
}

/** A spider scares one shopper away from the till, fetches a bolt, and dashes through two more. */
export const demonstration: Demonstration<ShopGame, ShopOptions, ShopHappening["what"]> = {
  caption: msg("closing-time.tv.goal"),
  // This shop has a long aisle to the left of its till, which another joins from above.
  seed: 8,
  options: { level: LEVELS.endless },
  teams: ["red"],
  shows: ["shooed", "charged", "dashed"],
  stage(game, [actor]) {
    const { world } = game;
    const { spider, hands } = actor;
    const junction = middleOfTile(world.mode.layout.checkout - 3);
    const bolt = add(junction, vec(0, -320));
    const first = addPayer(game, 5);
    const second = addPayer(game, 9);
    addPayer(game, 10);
    // Nobody else comes in meanwhile.
    world.mode.due.customer = -10;
    world.tick = startOf(world, "dash") - TOUCH_TICKS;
    world.mode.pickups.push({ kind: "charge", ...bolt });
    appearAt(world, spider, nearestPlace(world.web, add(junction, vec(0, -200))));

    function* script(): Script {
      yield* actor.wait(1.1);
      yield* actor.walkTo(() => (isTouchable(first) ? junction : spider.position));
      yield* actor.wait(0.4);
      yield* actor.walkTo(() => (assistantOf(world, spider).charges > 0 ? spider.position : bolt));
      yield* actor.walkTo(() => junction, 20);
      yield* actor.until(() => junction.x - second.position.x < 170);
      hands.steer(LEFT);
      yield* actor.tap();
      hands.steer();
    }
    return { centre: add(junction, vec(0, -90)), zoom: 2.1, scripts: [script()] };
  },
};
