import { expect, test } from "vitest";
import { dot, towards } from "../../../shared/math/vec.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { trickProgress } from "../../../shared/sim/creatures/bugs.ts";
import { SEEDS, speedOf, wild } from "../../support/bug-scenes.ts";
import { LEFT, rounded } from "../../support/scene.ts";

const isWindingUp = (bug) => bug.mind.activity === "winding-up";

test.each([
  ["cricket", false],
  ["butterfly", true],
])("a %s shoves every 6 to 11 s, after standing still for a second", (species, inwards) => {
  const game = wild();
  const bug = game.spawn(species, [1400, 850]);
  for (let blasts = 0; blasts < 4; blasts++) {
    const wait = game.runUntil(() => trickProgress(game.game, bug) !== null);
    const { position } = bug;
    const warning = game.runUntil(() => game.seen("shoved").length > blasts);
    expect([bug.position, game.seen("shoved")[blasts].inwards]).toEqual([position, inwards]);
    expect(warning).toBeCloseTo(1, 1);
    expect(wait + warning).toSatisfy((seconds) => seconds >= 6 && seconds <= 11);
  }
});

test.each(SEEDS)("a grasshopper only hops, the way that it crouched, and spins nothing (seed %d)", (seed) => {
  const game = wild({ seed });
  const grasshopper = game.spawn("grasshopper", [600, 400]);
  const { revision } = game.world.web;
  for (let hops = 0; hops < 3; hops++) {
    const { position } = grasshopper;
    game.runUntil(() => isWindingUp(grasshopper));
    const { facing } = grasshopper;
    expect(game.runUntil(() => grasshopper.locomotion.kind === "jumping")).toBeCloseTo(0.7, 1);
    expect(grasshopper.position).toEqual(position);
    game.runUntil(() => grasshopper.locomotion.kind !== "jumping");
    expect(dot(facing, towards(position, grasshopper.position))).toBeGreaterThan(0.9);
  }
  expect([game.world.web.revision, grasshopper.points]).toEqual([revision, 4]);
});

test("a locust shuffles, hops, and splits in two every 17 to 28 s, up to six", () => {
  const game = wild();
  const locust = game.spawn("locust", [600, 400]);
  const moves = game.track(16.9, () => (speedOf(locust) > 0 ? locust.locomotion.kind : "still"));
  expect(moves).toEqual(expect.arrayContaining(["strand", "jumping"]));
  expect(game.world.bugs).toHaveLength(1);
  game.runUntil(() => game.world.bugs.length === 2, 12);
  game.run({ seconds: 90 });
  expect(game.world.bugs).toHaveLength(6);
});

function ambush() {
  const game = wild({ at: [1100, 400] });
  const mantis = game.spawn("mantis", [1400, 400]);
  game.run({ seconds: 2 });
  expect(rounded(mantis.position)).toEqual([1400, 400]);
  game.put(game.red, [1260, 400]);
  game.runUntil(() => isWindingUp(mantis), 0.1);
  return [game, mantis];
}

test("a mantis waits, rears up for 0.8 s, and strikes", () => {
  const [game, mantis] = ambush();
  expect(game.runUntil(() => speedOf(mantis) > 0)).toBeCloseTo(0.8, 1);
  expect(game.runUntil(() => !isAlive(game.red))).toBeLessThan(0.3);
});

test("a spider that heeds the mantis's warning gets away", () => {
  const [game] = ambush();
  game.run({ seconds: 0.4 });
  game.walk(game.red, LEFT, 1.5);
  expect(isAlive(game.red)).toBe(true);
});

test("a mantis that is trapped as it rears gives a new warning when it is free", () => {
  const [game, mantis] = ambush();
  game.paint([1400, 400], "snare");
  game.claim([1400, 400], "red", 2);
  game.run({ ticks: 1 });
  expect([mantis.locomotion.kind, isWindingUp(mantis)]).toEqual(["stuck", false]);
  game.runUntil(() => mantis.locomotion.kind !== "stuck");
  expect(game.runUntil(() => speedOf(mantis) > 0)).toBeGreaterThanOrEqual(0.8);
});

test("casting makes every warning a quarter of a second longer", () => {
  const warnings = (casting) => {
    const game = wild({ casting, lineUp: ["larva"] });
    const [cricket, grasshopper] = [game.spawn("cricket", [1400, 850]), game.spawn("grasshopper", [600, 400])];
    game.run({ ticks: 1 });
    const [{ announcedAt, dueAt }] = game.world.arrivals;
    game.runUntil(() => isWindingUp(grasshopper));
    const crouch = grasshopper.mind.until - game.world.tick;
    game.runUntil(() => trickProgress(game.game, cricket) !== null);
    return [dueAt - announcedAt, crouch, cricket.trickAt - game.world.tick];
  };
  expect(warnings(true)).toEqual(warnings(false).map((ticks) => ticks + 15));
});
