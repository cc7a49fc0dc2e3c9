import { expect, test } from "vitest";
import { Crowd } from "../../../host/modes/closing-time/crowd.ts";
import { distance } from "../../../shared/math/vec.ts";
import { shop } from "./small-shop.ts";

const shown = ({ world }) => new Crowd().arrange({ blend: 1, elapsed: 0 }, world);

test("a few shoppers on one spot are all shown, apart", () => {
  const game = shop();
  for (let count = 0; count < 3; count++) game.customer();
  const [one, ...others] = shown(game);
  expect(others).toHaveLength(2);
  for (const other of others) expect(distance(one.at, other.at)).toBeGreaterThan(80);
});

test("a heap is thinned out, but never of the one who is going to pay", () => {
  const game = shop();
  for (let count = 0; count < 80; count++) game.customer();
  const payer = Object.assign(game.customer(), { targetShelf: null });
  const customers = shown(game).map(({ customer }) => customer);
  expect(customers.length).toBeLessThan(8);
  expect(customers).toContain(payer);
});

test("a shopper who is sent home is shown for a moment, and then left out", () => {
  const game = shop();
  Object.assign(game.customer(), { activity: { kind: "leaving", wasSentHome: true }, hitAt: game.world.tick });
  expect(shown(game)).toHaveLength(1);
  game.world.tick += 60;
  expect(shown(game)).toHaveLength(0);
});
