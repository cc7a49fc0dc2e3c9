import { expect, test } from "vitest";
import { depthInside } from "../../shared/math/rect.ts";
import { distance } from "../../shared/math/vec.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { trickProgress } from "../../shared/sim/creatures/bugs.ts";
import { lattice, point, rounded, scene } from "../support/scene.ts";

const redAt = (at, points = 2, seed = 1) =>
  scene({ web: lattice, liveBugs: true, seed, spiders: [{ team: "red", at, points }] });
const SEEDS = [1, 2, 3, 4, 5];

function track(game, seconds, read) {
  return Array.from({ length: seconds * 60 }, () => {
    game.run({ ticks: 1 });
    return read();
  });
}

test("a larva lies still", () => {
  const game = redAt([1400, 850]);
  const larva = game.spawn("larva", [600, 400]);
  game.run({ seconds: 10 });
  expect(rounded(larva.position)).toEqual([600, 400]);
});

test.each(SEEDS)("a flea sprints away from a spider (seed %d)", (seed) => {
  const game = redAt([1200, 400], 3, seed);
  const flea = game.spawn("flea", [1300, 400]);
  game.run({ seconds: 0.7 });
  expect(flea.position.x).toBeGreaterThan(1400);
});

test("a caterpillar moves in fits: stretch, then drag", () => {
  const game = redAt([200, 200]);
  const caterpillar = game.spawn("caterpillar", [1400, 400]);
  const moves = track(game, 2, () => Number(distance(caterpillar.position, caterpillar.previous) > 0));
  expect(moves.join("")).toMatch(/^(1{30}0{30}){2}$/);
});

test("a fruit fly flies, rests on a strand, and takes off again", () => {
  const game = redAt([200, 200]);
  const fly = game.spawn("fruit-fly", [1400, 600], { onWeb: false });
  expect(track(game, 40, () => fly.locomotion.kind[0]).join("")).toMatch(/f{120,}s{120,}f{120,}/);
});

test.each(SEEDS)("a resting fruit fly is startled away from a spider (seed %d)", (seed) => {
  const game = redAt([1300, 400], 2, seed);
  const fly = game.spawn("fruit-fly", [1400, 400]);
  fly.mind.until = 1e9;
  game.run({ seconds: 0.5 });
  expect(fly.locomotion.kind).toBe("flying");
  expect(fly.position.x).toBeGreaterThan(1450);
});

test("a cricket blasts every 6 to 11 s, after standing still for a second", () => {
  const game = redAt([200, 200]);
  const cricket = game.spawn("cricket", [1400, 850]);
  for (let blasts = 0; blasts < 4; blasts++) {
    const wait = game.runUntil(() => trickProgress(game.game, cricket) !== null);
    const { position } = cricket;
    const warning = game.runUntil(() => game.seen("shoved").length > blasts);
    expect(cricket.position).toEqual(position);
    expect(warning).toBeCloseTo(1, 1);
    expect(wait + warning).toSatisfy((seconds) => seconds >= 6 && seconds <= 11);
  }
});

test.each(SEEDS)("a beetle hunts down a spider that stands still (seed %d)", (seed) => {
  const game = redAt([1300, 400], 2, seed);
  game.spawn("beetle", [1430, 400]);
  expect(game.runUntil(() => !isAlive(game.red))).toBeLessThan(1.5);
});

test.each(SEEDS)("a hornet swoops on a spider off to one side (seed %d)", (seed) => {
  const game = redAt([1400, 400], 2, seed);
  game.spawn("hornet", [1300, 540], { onWeb: false, facing: point([1, 0]) });
  expect(game.runUntil(() => !isAlive(game.red))).toBeLessThan(3);
});

test("a hornet's own poison wears it down", () => {
  const game = redAt([200, 200]);
  const hornet = game.spawn("hornet", [1400, 600], { onWeb: false });
  game.run({ seconds: 20 });
  expect(hornet.points).toBe(5);
});

test.each(["fruit-fly", "hornet"])("a %s never stays against the frame", (species) => {
  for (const seed of SEEDS) {
    const game = redAt([200, 200], 2, seed);
    const bug = game.spawn(species, [1990, 1190], { onWeb: false, facing: point([1, 0]) });
    const atFrame = track(game, 30, () =>
      Number(bug.locomotion.kind === "flying" && depthInside(game.world.web.frame, bug.position) < 1),
    );
    expect(atFrame.join("")).not.toMatch(/1{90}/);
  }
});

test("a bug moves on in the end, unless it is stuck", () => {
  const game = redAt([200, 200]);
  const free = game.spawn("larva", [1400, 850], { leavesAt: 60 });
  const trapped = game.stick(game.spawn("larva", [600, 400], { leavesAt: 60 }));
  game.run({ seconds: 2 });
  expect([free, trapped].map(isAlive)).toEqual([false, true]);
});

test.each(["caterpillar", "fruit-fly"])("a calm %s shies from claimed strands", (species) => {
  for (const seed of SEEDS) {
    const game = redAt([200, 200], 2, seed);
    game.claim([1000, 700], "red");
    const isFlyer = species === "fruit-fly";
    const bug = game.spawn(species, isFlyer ? [1150, 700] : [1040, 850], { onWeb: !isFlyer, facing: point([-1, 0]) });
    bug.mind.course = bug.facing;
    game.run({ seconds: 2.5 });
    expect(bug.lastTrapRoll).toBeNull();
  }
});

test("casting makes every warning a quarter of a second longer", () => {
  const warnings = (casting) => {
    const game = scene({ liveBugs: true, casting, cast: ["larva"] });
    const cricket = game.spawn("cricket", [1400, 850]);
    game.run({ ticks: 1 });
    const [{ announcedAt, dueAt }] = game.world.arrivals;
    game.runUntil(() => trickProgress(game.game, cricket) !== null);
    return [dueAt - announcedAt, cricket.trickAt - game.world.tick];
  };
  expect(warnings(true)).toEqual(warnings(false).map((ticks) => ticks + 15));
});
