import { expect, test } from "vitest";
import { ordersFor } from "../../../host/modes/showtime/orders.ts";
import { say } from "../../../shared/browser/say.ts";
import { DEMONSTRATION_SECONDS } from "../../../shared/modes/demonstration.ts";
import { showtime } from "../../../shared/modes/showtime/mode.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { Enactment } from "../../../shared/party/sideshows.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { showOf } from "./show-scene.ts";

test("the demonstration stops at the gold hearts, with both spiders still riding", () => {
  const enactment = new Enactment("showtime");
  for (let tick = 0; tick < ticks(DEMONSTRATION_SECONDS); tick++) enactment.tick();
  const { star, directors } = enactment.game.world.mode;
  expect(star.lives).toBe(showTuning.star.edgeLives);
  expect(Object.values(directors).map(({ ride }) => ride !== null)).toEqual([true, true]);
});

test.each([
  { lives: 3, orders: /dance/ },
  { lives: 2, orders: /dance/ },
  { lives: 1, orders: /heal/ },
  { lives: 1, isDebut: true, orders: /Don't kill the plant/ },
  { lives: 3, hasBoss: true, orders: /red hearts/ },
  { lives: 1, hasBoss: true, orders: /block/ },
])("the orders ask only for what can be done: %o", ({ lives, isDebut = false, hasBoss, orders }) => {
  const game = showOf({ isDebut });
  if (hasBoss) game.bringOnBoss();
  game.star.lives = lives;
  expect(say(ordersFor(game.state))).toMatch(orders);
});

test("the card about eggs is down while the star needs a flower", () => {
  const game = showOf();
  const isOverAt = (lives) => {
    game.star.lives = lives;
    return showtime.lessons.edge.isOver(game.game);
  };
  expect([2, 1].map(isOverAt)).toEqual([false, true]);
});
