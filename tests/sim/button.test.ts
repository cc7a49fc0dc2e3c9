import { expect, test } from "vitest";
import { buttonOf } from "../../shared/sim/creatures/button.ts";
import { DOWN, scene } from "../support/scene.ts";

const HERE = [600, 400];

function redWith(silk, power) {
  const game = scene({ spiders: [{ team: "red", at: HERE }] });
  if (silk) game.paint(HERE, silk);
  if (power) game.empower(game.red, power);
  return game;
}

test.each([
  [null, null, "jump", undefined],
  [null, "flight", "fly", undefined],
  ["flight", null, "fly", undefined],
  ["cutter", null, "cut", undefined],
  ["sticky", null, "none", undefined],
  [null, "noisemaker", "jump", "push"],
  ["attractor", null, "jump", "pull"],
  ["attractor", "noisemaker", "jump", "push"],
  ["sticky", "flight", "none", undefined],
  ["sticky", "cutter", "cut", undefined],
  ["sticky", "noisemaker", "none", "push"],
  ["cutter", "flight", "cut", undefined],
  ["noisemaker", "flight", "fly", undefined],
])("on %s silk with %s as its power, the button says %s, and for a tap %s", (silk, power, use, tap) => {
  const game = redWith(silk, power);
  const button = buttonOf(game.game, game.red);
  expect([button.use, button.tap?.kind]).toEqual([use, tap]);

  game.press(game.red);
  game.walk(game.red, DOWN, 0.1);
  const hasFlown = game.red.locomotion.kind === "flying";
  game.steer(game.red, DOWN);
  game.release(game.red);
  game.run({ ticks: 1 });
  const done = { fly: hasFlown, jump: game.seen("jumped").length > 0, cut: game.strandAt([600, 550]).fuse !== null };
  expect(Object.keys(done).find((action) => done[action]) ?? "none").toBe(use);
});

test("the button goes back to jumping when the power ends", () => {
  const game = redWith(null, "cutter");
  expect(game.runUntil(() => buttonOf(game.game, game.red).use === "jump")).toBe(10);
});
