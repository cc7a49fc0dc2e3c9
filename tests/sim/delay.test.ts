import { expect, test } from "vitest";
import { createMatch } from "../../scripts/playtest/match.ts";
import { add, dot, unit, vec } from "../../shared/math/vec.ts";
import { IDLE_COMMAND } from "../../shared/protocol/command.ts";
import { junctionHoldTicks, lateTurnLength, tempoOf } from "../../shared/sim/casting.ts";
import { snapsOf } from "../../shared/sim/creatures/assist.ts";
import { step } from "../../shared/sim/step.ts";
import { MOST_DELAY_TICKS } from "../../shared/sim/tuning.ts";
import { scene } from "../support/scene.ts";

function lateBy(ticks) {
  const game = createMatch({ mode: "feast", arena: "windowsill", players: 2, skill: [] }, 1);
  const [late, prompt] = game.world.spiders;
  step(game, { changes: [{ type: "set-delay", player: late.player, ticks }] });
  return { world: game.world, late, prompt };
}

test("a late player may turn later by as much, and the game is no slower", () => {
  const { world, late, prompt } = lateBy(9);
  expect(junctionHoldTicks(world, late) - junctionHoldTicks(world, prompt)).toBe(9);
  expect(lateTurnLength(world, late) - lateTurnLength(world, prompt)).toBeCloseTo(27);
  expect(tempoOf(world)).toBe(1 / 60);
});

test("a late aim snaps to what it missed by no more than has moved meanwhile", () => {
  const { late, prompt } = lateBy(9);
  const snaps = (spider, miss) => snapsOf(spider, vec(1, 0), [add(spider.position, vec(300, miss))]);
  expect(dot(snaps(late, 40)[0], unit(vec(300, 40)))).toBeCloseTo(1);
  expect([snaps(late, 90), snaps(prompt, 5)]).toEqual([[], []]);
});

test("a feigned delay is forgiven only up to a limit", () => {
  expect(lateBy(9999).late.delayTicks).toBe(MOST_DELAY_TICKS);
});

test("a late press aims from where its player saw the spider", () => {
  const stopFor = (delayTicks) => {
    const game = scene({ spiders: [{ team: "red", at: [300, 400] }] });
    const [spider] = game.world.spiders;
    const send = (presses) => step(game.game, { commands: [[spider.player, { ...IDLE_COMMAND, x: 1, presses }]] });
    spider.delayTicks = delayTicks;
    for (let tick = 0; tick < 60 + delayTicks; tick++) send(0);
    send(1);
    return spider.position.x;
  };
  expect(stopFor(9)).toBeCloseTo(stopFor(0));
});
